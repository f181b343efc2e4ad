package trace

// This file keeps the stack of a Throwable, and fills in StackTraceElement objects.

import (
	"strconv"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

// MaxDepth is the most frames that a throwable's stack trace shows, as on HotSpot.
const MaxDepth = 1024

// MaxGoFrames is the most Go frames to capture for a trace. It allows for methods with handlers, natives and hidden frames.
const MaxGoFrames = 4 * MaxDepth

// Record makes the calling thread's stack that of a throwable.
func Record(t *rt.Thread, throwable *rt.Object) {
	stack := Capture(t, MaxGoFrames)
	rt.SetPeer(throwable, &stack)
}

// origin returns the frame that made a throwable, and a cursor for the frames outside it.
func origin(t *rt.Thread, throwable *rt.Object) (Frame, Cursor, bool) {
	stack := rt.Peer[Stack](throwable)
	if stack == nil {
		return Frame{}, Cursor{}, false
	}
	cursor, class := stack.Cursor(), loader.ClassOf(throwable)
	frame, ok := cursor.Next(t)
	for _, name := range [...]string{"fillInStackTrace", "<init>"} {
		for ok && frame.Method.Name == name && class.IsSubtypeOf(frame.Method.Class) {
			frame, ok = cursor.Next(t)
		}
	}
	return frame, cursor, ok
}

// Recorded returns the frames of a throwable's stack trace.
func Recorded(t *rt.Thread, throwable *rt.Object) []Frame {
	first, cursor, ok := origin(t, throwable)
	if !ok {
		return nil
	}
	var frames []Frame
	if !first.IsHidden(t) {
		frames = append(frames, first)
	}
	return cursor.Visible(t, frames, MaxDepth)
}

var (
	elementClass = loader.ClassRef{Name: "java/lang/StackTraceElement"}

	elementMirror        = loader.FieldRef{Class: "java/lang/StackTraceElement", Name: "declaringClassObject"}
	elementLoaderName    = loader.FieldRef{Class: "java/lang/StackTraceElement", Name: "classLoaderName"}
	elementModuleName    = loader.FieldRef{Class: "java/lang/StackTraceElement", Name: "moduleName"}
	elementModuleVersion = loader.FieldRef{Class: "java/lang/StackTraceElement", Name: "moduleVersion"}
	elementClassName     = loader.FieldRef{Class: "java/lang/StackTraceElement", Name: "declaringClass"}
	elementMethodName    = loader.FieldRef{Class: "java/lang/StackTraceElement", Name: "methodName"}
	elementFileName      = loader.FieldRef{Class: "java/lang/StackTraceElement", Name: "fileName"}
	elementLine          = loader.FieldRef{Class: "java/lang/StackTraceElement", Name: "lineNumber"}

	loaderName   = loader.FieldRef{Class: "java/lang/ClassLoader", Name: "name"}
	getClassName = loader.MethodRef{Class: "java/lang/Class", Name: "getName", Desc: "()Ljava/lang/String;"}
)

// Elements returns a StackTraceElement[] for frames. The JDK has yet to compute their format.
func Elements(t *rt.Thread, frames []Frame) *rt.Object {
	class := elementClass.Get(t)
	array := class.NewArray(t, int32(len(frames)))
	for i, frame := range frames {
		element := class.New(t)
		frame.Fill(t, element)
		rt.Elements[*rt.Object](array)[i] = element
	}
	return array
}

// Fill describes the frame in a StackTraceElement.
func (f Frame) Fill(t *rt.Thread, element *rt.Object) {
	class := f.Method.Class
	mirror := class.Mirror(t)
	elementMirror.SetRef(t, element, mirror)
	elementClassName.SetRef(t, element, getClassName.Call(t, rt.Ref(mirror)).Ref)
	elementMethodName.SetRef(t, element, internedOrNull(t, f.Method.Name))
	elementFileName.SetRef(t, element, internedOrNull(t, class.SourceFile(t)))
	elementLine.SetInt(t, element, f.Line(t))
	if classLoader := class.Loader.Object(t); classLoader != nil {
		elementLoaderName.SetRef(t, element, loaderName.Ref(t, classLoader))
	}
	if module := class.Module(); module != nil {
		elementModuleName.SetRef(t, element, internedOrNull(t, module.Name))
		elementModuleVersion.SetRef(t, element, internedOrNull(t, module.Version))
	}
}

func internedOrNull(t *rt.Thread, text string) *rt.Object {
	if text == "" {
		return nil
	}
	return loader.Intern(loader.NewStringMUTF8(t, text))
}

// Describe returns the frame as a line of a thread dump spells it.
func (f Frame) Describe(t *rt.Thread) string {
	class := f.Method.Class
	place := class.SourceFile(t)
	switch line := f.Line(t); {
	case line == NativeLine:
		place = "Native Method"
	case place == "":
		place = "Unknown Source"
	case line >= 0:
		place += ":" + strconv.Itoa(int(line))
	}
	if module := class.Module(); module != nil && module.Name != "" {
		if module.Version != "" {
			place = module.Name + "@" + module.Version + "/" + place
		} else {
			place = module.Name + "/" + place
		}
	}
	return classfile.ToUTF8(class.JavaName() + "." + f.Method.Name + "(" + place + ")")
}
