package main

// This file times builds of large inputs, on the user's cache, so that only the application is compiled.

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"j2go/tests/rig"
)

// statementsIn64KB is how many of statement's texts one method has room for.
const statementsIn64KB = 1350

func (b *bench) scaleSuite(spring *rig.App) suite {
	return suite{name: "scale", title: "Builds of large inputs, with the JDK and the libraries in the cache", columns: buildColumns,
		cases: map[string]func() (row, error){
			"1 one class":            b.buildCase(b.generated(1, 20), nil),
			"2 500 classes":          b.buildCase(b.generated(500, 20), nil),
			"3 5,000 classes":        b.buildCase(b.generated(5000, 20), nil),
			"4 a 6.4 KB method":      b.buildCase(b.generated(1, statementsIn64KB/10), nil),
			"5 a 64 KB method":       b.buildCase(b.generated(1, statementsIn64KB), nil),
			"6 Spring Boot, changed": b.buildCase(b.afterChange(b.programOf(spring)), nil),
		}}
}

// statement returns Java with a branch, a loop, an array access and a call.
func statement(i int, callee string) string {
	return fmt.Sprintf("if (a[x & 7] > %d) x += %s.run(a, x); else for (int i = 0; i < x; i++) a[i & 7] ^= x;\n", i+200, callee)
}

// generated returns a program that no cache has seen: classes that call each other, each with one method.
func (b *bench) generated(classes, statements int) programMaker {
	return func() (rig.Program, error) {
		var source strings.Builder
		source.WriteString("public class Scale { public static void main(String[] args) {} }\n")
		for c := range classes {
			fmt.Fprintf(&source, "class C%d { static int run(int[] a, int x) { x += %d;\n", c, int32(time.Now().UnixNano()))
			for i := range statements {
				source.WriteString(statement(i, fmt.Sprint("C", (c+i)%classes)))
			}
			source.WriteString("return x; } }\n")
		}
		dir, err := os.MkdirTemp(b.scratch, "")
		file := filepath.Join(dir, "Scale.java")
		if err := errors.Join(err, os.WriteFile(file, []byte(source.String()), 0o666)); err != nil {
			return rig.Program{}, err
		}
		if err := rig.Javac(b.jdk, dir, nil, []string{file}); err != nil {
			return rig.Program{}, err
		}
		return b.afterWarmUp(rig.Program{ClassPath: []string{dir}, Main: "Scale"})
	}
}

// afterWarmUp returns a program, having built a small one for the JDK's sake.
func (b *bench) afterWarmUp(program rig.Program) (rig.Program, error) {
	small, err := b.anotherProgram()
	if err == nil {
		_, err = small.Compiled(b.jdk, "", filepath.Join(b.scratch, "binary"))
	}
	return program, err
}

// afterChange builds a Spring Boot jar, and returns a copy in which the code of one class differs.
func (b *bench) afterChange(find programMaker) programMaker {
	return func() (rig.Program, error) {
		program, err := find()
		if err != nil {
			return program, err
		}
		jar := filepath.Join(b.scratch, "changing.jar")
		original, changing := program.Jar, rig.Program{Jar: jar}
		if err := changeOneClass(original, jar); err != nil {
			return program, err
		}
		if _, err := changing.Compiled(b.jdk, "", filepath.Join(b.scratch, "binary")); err != nil {
			return program, err
		}
		return changing, changeOneClass(original, jar)
	}
}

// changeOneClass copies a jar, with a new name for the source file of its first own class. That name is in the class's Go.
func changeOneClass(from, to string) error {
	original, err := zip.OpenReader(from)
	if err != nil {
		return err
	}
	defer func() { _ = original.Close() }()
	var archive bytes.Buffer
	jar, changed := zip.NewWriter(&archive), false
	for _, file := range original.File {
		switch {
		case file.FileInfo().IsDir(): // Copy refuses one that is compressed
			_, createErr := jar.Create(file.Name)
			err = errors.Join(err, createErr)
		case changed || !strings.HasPrefix(file.Name, "BOOT-INF/classes/") || !strings.HasSuffix(file.Name, ".class"):
			err = errors.Join(err, jar.Copy(file))
		default:
			changed, err = true, errors.Join(err, copyChanged(file, jar))
		}
	}
	return errors.Join(err, jar.Close(), os.WriteFile(to, archive.Bytes(), 0o666))
}

func copyChanged(class *zip.File, jar *zip.Writer) error {
	reader, err := class.Open()
	if err != nil {
		return err
	}
	data, err := io.ReadAll(reader)
	writer, createErr := jar.Create(class.Name)
	if err := errors.Join(err, createErr); err != nil {
		return err
	}
	_, err = writer.Write(bytes.Replace(data, []byte(".java"), fmt.Appendf(nil, "%05d", time.Now().UnixMicro()%1e5), 1))
	return err
}
