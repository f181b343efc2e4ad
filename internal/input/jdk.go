// Choosing a JDK that can run the program.

package input

import (
	"cmp"
	"fmt"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
)

// A need is the JDK release that some class file asks for.
type need struct {
	release int
	preview bool // then no other release will do
	file    string
}

func (n need) metBy(jdk *classpath.JDK) bool {
	return jdk.Release == n.release || jdk.Release > n.release && !n.preview
}

func (n need) String() string {
	if n.preview {
		return fmt.Sprintf("%s needs the preview features of Java %d", n.file, n.release)
	}
	return fmt.Sprintf("%s needs Java %d (class file version %d)", n.file, n.release, classfile.MajorOf(n.release))
}

// openWithSuitableJDK uses the JDK that was asked for, else the default one if
// it can run the program, else the oldest installed one that can.
func openWithSuitableJDK(flags Flags, purpose Purpose) (*Program, error) {
	jdk, err := classpath.ChooseJDK(flags.JDK)
	if err != nil {
		return nil, err
	}
	p, err := openWith(jdk, flags, purpose)
	if err != nil {
		return nil, err
	}
	required, preferred := p.needs(purpose)
	for _, n := range []need{preferred, required} {
		if n.metBy(jdk) {
			return p, nil
		}
		if flags.JDK != "" {
			continue
		}
		for _, other := range classpath.InstalledJDKs() {
			if n.metBy(other) && required.metBy(other) {
				if p, err = openWith(other, flags, purpose); err == nil {
					p.JDKNote = fmt.Sprintf("using JDK %d at %s, because %s", other.Release, other.Home, n)
				}
				return p, err
			}
		}
	}
	return nil, fmt.Errorf("%s, but %s is JDK %d\n%s", required, jdk.Home, jdk.Release, remedy(required))
}

func remedy(n need) string {
	for _, release := range classpath.Releases {
		if n.metBy(&classpath.JDK{Release: release}) {
			return fmt.Sprintf("install JDK %d and choose it with --jdk, or compile with an older javac --release", release)
		}
	}
	return fmt.Sprintf("j2go supports JDK 17, 21 and 25: compile with javac --release %d", classpath.Releases[len(classpath.Releases)-1])
}

// needs returns what the main class requires, and the most that any jar as a
// whole asks for. A lone newer class asks for nothing: it may never be loaded.
func (p *Program) needs(purpose Purpose) (required, preferred need) {
	var mainEntry *classpath.Entry
	if main, ok := p.Find(p.MainClass); ok && main.Entry != nil && purpose != ToInspect {
		required, mainEntry = needOf(main), main.Entry
	}
	preferred = required
	prefer := func(n need) {
		if n.release > preferred.release {
			preferred = n
		}
	}
	for _, e := range p.Entries {
		if start := e.Manifest.Get("Start-Class"); start != "" {
			prefer(needOf(e.Class("BOOT-INF/classes/" + classfile.InternalName(start))))
		}
		if e == mainEntry || e.IsDir() && purpose == ToRun {
			continue
		}
		if classes := e.Classes(); len(classes) > 0 {
			first, middle, last := needOf(e.Class(classes[0])), needOf(e.Class(classes[len(classes)/2])), needOf(e.Class(classes[len(classes)-1]))
			first.release, first.file = min(first.release, middle.release, last.release), e.Name
			prefer(first)
		}
	}
	return required, preferred
}

// needOf reads a class file's version (JVMS 4.1). A damaged file needs nothing.
func needOf(c classpath.Class) need {
	data, err := c.Read()
	r := classfile.NewReader(data)
	if err != nil || r.U4() != classfile.Magic {
		return need{}
	}
	minor, major := r.U2(), r.U2()
	return need{
		release: int(major) - int(classfile.MajorOf(0)),
		preview: minor == classfile.PreviewMinor && major >= classfile.Java12,
		file:    fmt.Sprintf("%s in %s", Display(c.Name), Where(c)),
	}
}

// Where names the jar, folder or module that holds a class, for messages.
func Where(c classpath.Class) string {
	switch {
	case c.Entry == nil:
		return "module " + c.Module
	case c.Entry.IsDir():
		return c.Entry.Path
	}
	return cmp.Or(c.Entry.Name, c.Entry.Path)
}
