package rig

// This file starts an application that serves HTTP on loopback, and talks to it.

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A Server describes an application that listens on 127.0.0.1, at the port that replaces {port} in its arguments.
type Server struct {
	// Requests are sent in order, and their statuses and bodies compared: "GET /a", "POST /b the body".
	Requests []string
	// Load is the path that benchmarks request. The server is ready once it answers there with 200.
	Load string
}

// A Session is a running server.
type Session struct {
	URL           string // http://127.0.0.1:port
	Pid           int
	FirstResponse time.Duration // from the launch

	process *Process
	ended   chan struct{}
	result  Result
	err     error
}

var client = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 2 * time.Minute}

// Start launches the server in a folder and waits until it is ready.
func (s *Server) Start(command Command, dir string) (*Session, error) {
	port, err := freePort()
	if err != nil {
		return nil, err
	}
	command = command.With()
	for i, word := range command.Words {
		command.Words[i] = strings.ReplaceAll(word, "{port}", port)
	}
	process, err := command.Start(dir)
	if err != nil {
		return nil, err
	}
	session := &Session{URL: "http://127.0.0.1:" + port, Pid: process.cmd.Process.Pid, process: process, ended: make(chan struct{})}
	go func() {
		session.result, session.err = process.Wait()
		close(session.ended)
	}()
	for {
		if status, _, _ := session.send("GET " + s.Load); status == http.StatusOK {
			session.FirstResponse = time.Since(process.started)
			return session, nil
		}
		select {
		case <-session.ended:
			return nil, errors.Join(session.err, fmt.Errorf("the server ended with code %d before it was ready\nstdout:\n%s\nstderr:\n%s",
				session.result.ExitCode, excerpt(string(session.result.Stdout)), excerpt(string(session.result.Stderr))))
		case <-time.After(5 * time.Millisecond):
		}
	}
}

func freePort() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), listener.Close()
}

func (s *Session) send(line string) (status int, body []byte, err error) {
	method, rest, _ := strings.Cut(line, " ")
	path, content, _ := strings.Cut(rest, " ")
	request, err := http.NewRequest(method, s.URL+path, strings.NewReader(content))
	if err != nil {
		return 0, nil, err
	}
	if strings.HasPrefix(content, "{") {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	body, err = io.ReadAll(response.Body)
	return response.StatusCode, body, errors.Join(err, response.Body.Close())
}

// Stop sends SIGTERM and waits for the server to end.
func (s *Session) Stop() (Result, error) {
	_ = s.process.cmd.Process.Signal(syscall.SIGTERM) // if it has ended already, its exit code tells
	<-s.ended
	return s.result, s.err
}

// converse runs the server through its requests, whose responses become the result's effects.
func (s *Server) converse(command Command, dir string) (Result, error) {
	session, err := s.Start(command, dir)
	if err != nil {
		return Result{}, err
	}
	var transcript strings.Builder
	for _, request := range s.Requests {
		status, body, sendErr := session.send(request)
		fmt.Fprintf(&transcript, "%s: %d %q\n", request, status, body)
		err = errors.Join(err, sendErr)
	}
	result, stopErr := session.Stop()
	result.Effects = transcript.String()
	if err != nil {
		err = fmt.Errorf("%w\nstderr:\n%s", err, excerpt(string(result.Stderr)))
	}
	return result, errors.Join(err, stopErr)
}
