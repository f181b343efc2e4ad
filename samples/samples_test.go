// Package samples_test checks that each sample does what it does on HotSpot.
package samples_test

import (
	"testing"

	"j2go/tests/rig"
)

var settings = rig.Flags()

func TestCompiled(t *testing.T)    { settings.CheckApps(t, "samples", true) }
func TestInterpreted(t *testing.T) { settings.CheckApps(t, "samples", false) }
