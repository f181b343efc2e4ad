//go:build apps

// Package apps_test checks that real applications from Maven Central do what they do on HotSpot.
// It needs Maven, so it is built only with -tags apps.
package apps_test

import (
	"testing"

	"j2go/tests/rig"
)

var settings = rig.Flags()

func TestCompiled(t *testing.T)    { settings.CheckApps(t, "tests/apps", true) }
func TestInterpreted(t *testing.T) { settings.CheckApps(t, "tests/apps", false) }
