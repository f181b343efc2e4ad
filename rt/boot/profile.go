package boot

// This file puts Java's names into Go's profiles. A profile is a gzipped protocol buffer whose
// messages refer to one table of strings, so rewriting that table is enough.

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"strings"

	"j2go/rt/program"
)

// The keys of a protocol buffer hold a field's number above a wire type. A profile's top level has only numbers and byte strings.
const (
	wireTypeMask   = 7
	wireBytes      = 2
	stringTableKey = 6<<3 | wireBytes
)

// writeWithJavaNames copies a profile that runtime/pprof wrote.
func writeWithJavaNames(to io.Writer, profile io.Reader) error {
	r, err := gzip.NewReader(profile)
	if err != nil {
		return err
	}
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	var out []byte
	for rest := bytes.NewBuffer(data); rest.Len() > 0; {
		key, keyErr := binary.ReadUvarint(rest)
		n, err := binary.ReadUvarint(rest)
		if err := errors.Join(keyErr, err); err != nil {
			return err
		}
		var content []byte
		if key&wireTypeMask == wireBytes {
			if content = rest.Next(int(n)); key == stringTableKey {
				content = []byte(javaName(string(content)))
				n = uint64(len(content))
			}
		}
		out = append(binary.AppendUvarint(binary.AppendUvarint(out, key), n), content...)
	}
	w := gzip.NewWriter(to)
	_, err = w.Write(out)
	return errors.Join(err, w.Close())
}

// javaName undoes what package codegen made of the name of a method or a source file, and returns other text unchanged.
// Characters that Go's names cannot hold are lost, and show as dollar signs.
func javaName(text string) string {
	if site, ok := strings.CutPrefix(text, program.SitePrefix); ok {
		_, file, _ := strings.Cut(site, "/")
		return file
	}
	symbol, ok := strings.CutPrefix(text, program.ShardPrefix)
	if !ok {
		return text
	}
	shard, function, _ := strings.Cut(strings.TrimPrefix(symbol, program.StartUpMark), ".")
	class, method, ok := strings.Cut(strings.ReplaceAll(function, "__", "$"), "_")
	if !ok {
		return text
	}
	return javaPackage(shard) + class + "." + javaMethod(method)
}

// javaPackage turns java_util_3 into "java.util.".
func javaPackage(shard string) string {
	name, _, _ := strings.Cut(shard[:max(strings.LastIndexByte(shard, '_'), 0)], "_X")
	if name == "Unnamed" {
		return ""
	}
	return strings.ReplaceAll(name, "_", ".") + "."
}

// javaMethod drops the suffixes that tell functions apart: that of a body with handlers, then a hash or an overload's number.
func javaMethod(function string) string {
	const hashSuffix = len("_x0123456789")
	function = strings.TrimSuffix(function, "_body")
	if at := len(function) - hashSuffix; at > 0 && strings.HasPrefix(function[at:], "_x") {
		function = strings.ReplaceAll(function[:at], "_", "$")
	}
	switch name, _, _ := strings.Cut(function, "_"); name {
	case "new":
		return "<init>"
	case "static":
		return "<clinit>"
	default:
		return name
	}
}
