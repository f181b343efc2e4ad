package main

// This file measures servers: their first response, and their throughput under wrk.

import (
	"errors"
	"math"
	"strconv"

	"j2go/tests/rig"
)

// A service is how well one way of running a server does.
type service struct{ firstMS, rate, p99MS, mb float64 }

func (b *bench) serverSuite(apps map[string]*rig.App) suite {
	s := suite{name: "servers", cases: map[string]func() (row, error){},
		title: "Servers: launch to first response beside the quicker HotSpot, then warm under wrk with " + strconv.Itoa(rig.Connections) + " connections beside plain HotSpot.",
		columns: []column{
			{heading: "j2go first ms"}, {heading: "HotSpot first ms"}, {"speed-up", true},
			{heading: "j2go req/s"}, {heading: "HotSpot req/s"}, {"throughput ratio", true},
			{heading: "j2go p99 ms"}, {heading: "HotSpot p99 ms"}, {heading: "j2go MB"}, {heading: "HotSpot MB"},
		}}
	for name, app := range apps {
		s.cases[name] = func() (row, error) {
			job, commands, err := b.contenders(app)
			if err != nil {
				return nil, err
			}
			services := []service{2: {firstMS: math.Inf(1)}}
			for i, command := range commands {
				if services[i], err = b.serve(job, command, i < 2); err != nil {
					return nil, err
				}
			}
			hotSpot, j2go, first := services[0], services[1], min(services[0].firstMS, services[2].firstMS)
			return row{j2go.firstMS, first, first / j2go.firstMS, j2go.rate, hotSpot.rate, j2go.rate / hotSpot.rate,
				j2go.p99MS, hotSpot.p99MS, j2go.mb, hotSpot.mb}, nil
		}
	}
	return s
}

// serve starts the server once for each run, and loads it on the last if asked to.
func (b *bench) serve(job *rig.Job, command rig.Command, load bool) (s service, err error) {
	var firsts []float64
	for run := 1; run <= max(b.runs, 1) && err == nil; run++ {
		err = job.InWorkingFolder(func(dir string) error {
			session, err := job.Server.Start(command.With(job.Args...), dir)
			if err != nil {
				return err
			}
			firsts = append(firsts, milliseconds(session.FirstResponse))
			if load && run >= b.runs {
				s, err = b.load(session, job.Server.Load)
			}
			s.firstMS = median(firsts)
			_, stopErr := session.Stop()
			return errors.Join(err, stopErr)
		})
	}
	return s, err
}

func (b *bench) load(session *rig.Session, path string) (s service, err error) {
	for range 2 { // the first warms the server up
		throughput, err := session.Load(path, b.loadTime)
		if err != nil {
			return s, err
		}
		s.rate, s.p99MS = throughput.Rate, milliseconds(throughput.P99)
	}
	_, s.mb, err = session.Memory()
	return s, err
}
