package boot

import "testing"

func TestJavaName(t *testing.T) {
	for text, want := range map[string]string{
		"j2go/gen/java/java_util_3.HashMap__Node_getKey":          "java.util.HashMap$Node.getKey",
		"j2go/gen/java/Start__java_util_3.HashMap_new_2":          "java.util.HashMap.<init>",
		"j2go/gen/java/Unnamed_0.Main_run_2_body":                 "Main.run",
		"j2go/gen/java/acme_X00ff00ff00_0.Cli_static":             "acme.Cli.<clinit>",
		"j2go/gen/java/acme_0.Cli_lambda_main_0_x0123456789_body": "acme.Cli.lambda$main$0",
		"j2go/gen/java/acme_0.init":                               "j2go/gen/java/acme_0.init",
		"/~12/java/util/HashMap.java":                             "java/util/HashMap.java",
		"runtime.mallocgc":                                        "runtime.mallocgc",
	} {
		if got := javaName(text); got != want {
			t.Errorf("javaName(%q) = %q, want %q", text, got, want)
		}
	}
}
