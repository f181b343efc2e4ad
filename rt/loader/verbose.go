package loader

// This file prints the lines of -verbose:class, in HotSpot's format.

import (
	"strconv"
	"time"

	"j2go/jvm/classfile"
)

// noteLoaded counts a new class. The source says where a class came from if the program defined it.
func (c *Class) noteLoaded(source string) {
	classesLoaded.Add(1)
	if config.Verbose == nil {
		return
	}
	switch {
	case source != "":
	case c.host != nil:
		source = c.host.JavaName()
	case c.origin == fromJDK:
		source = "jrt:/" + c.module.Name
	case c.origin == fromApplication:
		source = "file:" + c.Entry()
	default:
		source = "__JVM_DefineClass__"
	}
	logClass("load", c.JavaName()+" source: "+source)
}

func logClass(event, text string) {
	seconds := strconv.FormatFloat(time.Since(started).Seconds(), 'f', 3, 64)
	// A log that cannot be written is no reason to stop the program.
	_, _ = config.Verbose.Write([]byte("[" + seconds + "s][info][class," + event + "] " + classfile.ToUTF8(text) + "\n"))
}
