// The command line's tests are the scripts in testdata. `go test -short` skips those that compile.

package main

import (
	"flag"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"j2go/internal/cache"
	"j2go/jvm/classpath"
)

var slow = flag.Bool("slow", false, "also run what compiles the JDK again: for arm64, and with plain go build")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"j2go": main}) }

func TestScripts(t *testing.T) {
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	// Compiling the JDK takes minutes, so the scripts share the user's caches.
	cacheDir, err := cache.Dir()
	if err != nil {
		t.Fatal(err)
	}
	vars := []string{"J2GO_CACHE=" + cacheDir, "JAVA_HOME=" + jdk.Home, "LANG=C.UTF-8"}
	goNames := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GONOSUMDB", "GOSUMDB"}
	goValues, err := exec.Command("go", append([]string{"env"}, goNames...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, value := range strings.Split(string(goValues), "\n")[:len(goNames)] {
		vars = append(vars, goNames[i]+"="+value)
	}
	samples, err := filepath.Abs("../../samples")
	if err != nil {
		t.Fatal(err)
	}
	installed := map[string]bool{}
	for _, other := range classpath.InstalledJDKs() {
		name := "JDK" + strconv.Itoa(other.Release)
		installed[name] = true
		vars = append(vars, name+"="+other.Home)
	}

	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(append(env.Vars, vars...), "SAMPLES="+samples, "J2GO_BIN="+filepath.SplitList(env.Getenv("PATH"))[0])
			return nil
		},
		// [JDK25] holds if that JDK is installed, and then $JDK25 is its folder.
		Condition: func(name string) (bool, error) { return installed[name] || name == "slow" && *slow, nil },
		Cmds:      scriptCommands,
	})
}
