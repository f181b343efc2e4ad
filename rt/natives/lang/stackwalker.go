package lang

// This file implements StackWalker: it hands the JDK the frames of a captured stack, a batch at a time.

import (
	"math"
	"strings"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
	"j2go/rt/trace"
)

// The bits of a walk's mode.
const (
	walkForCaller    = 0x04 // before 22
	walkHiddenFrames = 0x20
)

var doStackWalk = loader.MethodRef{Class: "java/lang/StackStreamFactory$AbstractStackWalker", Name: "doStackWalk", Desc: "(JIIII)Ljava/lang/Object;"}

//j2go:native java/lang/StackStreamFactory.checkStackWalkModes()Z
func checkWalkModes(*rt.Thread) bool { return true }

//j2go:unreachable java/lang/StackStreamFactory$AbstractStackWalker.setContinuation(J[Ljava/lang/Object;Ljdk/internal/vm/Continuation;)V there are no continuations

//j2go:native java/lang/StackStreamFactory$AbstractStackWalker.callStackWalk(JIII[Ljava/lang/Object;)Ljava/lang/Object;
func callStackWalk17(t *rt.Thread, walker *rt.Object, mode int64, skip, batch, start int32, buffer *rt.Object) *rt.Object {
	return walk(t, walker, mode, skip, start, start+batch, buffer)
}

//j2go:native java/lang/StackStreamFactory$AbstractStackWalker.callStackWalk(JILjdk/internal/vm/ContinuationScope;Ljdk/internal/vm/Continuation;II[Ljava/lang/Object;)Ljava/lang/Object;
func callStackWalk21(t *rt.Thread, walker *rt.Object, mode int64, skip int32, _, _ *rt.Object, batch, start int32, buffer *rt.Object) *rt.Object {
	return walk(t, walker, mode, skip, start, start+batch, buffer)
}

//j2go:native java/lang/StackStreamFactory$AbstractStackWalker.callStackWalk(IILjdk/internal/vm/ContinuationScope;Ljdk/internal/vm/Continuation;II[Ljava/lang/Object;)Ljava/lang/Object;
func callStackWalk25(t *rt.Thread, walker *rt.Object, mode, skip int32, _, _ *rt.Object, size, start int32, buffer *rt.Object) *rt.Object {
	return walk(t, walker, int64(mode), skip, start, size, buffer)
}

// fetchFrames17 returns the index after the last frame stored.
//
//j2go:native java/lang/StackStreamFactory$AbstractStackWalker.fetchStackFrames(JJII[Ljava/lang/Object;)I
func fetchFrames17(t *rt.Thread, _ *rt.Object, mode, anchor int64, batch, start int32, buffer *rt.Object) int32 {
	return fillFrames(t, thread.Of(t).Walks[anchor-1], mode, start, start+batch, buffer)
}

// fetchFrames25 returns the number of frames stored.
//
//j2go:native java/lang/StackStreamFactory$AbstractStackWalker.fetchStackFrames(IJIII[Ljava/lang/Object;)I
func fetchFrames25(t *rt.Thread, _ *rt.Object, mode int32, anchor int64, _, size, start int32, buffer *rt.Object) int32 {
	return fillFrames(t, thread.Of(t).Walks[anchor-1], int64(mode), start, size, buffer) - start
}

// walk stores the first batch and calls back into the JDK. The anchor that it passes is the
// number of walks in progress on this thread; the JDK refuses to use one after its walk.
func walk(t *rt.Thread, walker *rt.Object, mode int64, skip, start, limit int32, buffer *rt.Object) *rt.Object {
	cursor := trace.Capture(t, math.MaxInt).Cursor()
	for ahead := cursor; isWalkerClass(ahead.NextClass(t)); {
		cursor = ahead
	}
	for range skip {
		cursor.Next(t)
	}
	th := thread.Of(t)
	th.Walks = append(th.Walks, &cursor)
	anchor := len(th.Walks)
	defer func() { th.Walks[anchor-1], th.Walks = nil, th.Walks[:anchor-1] }()

	end := fillFrames(t, &cursor, mode, start, limit, buffer)
	return doStackWalk.Call(t, rt.Ref(walker), rt.Long(int64(anchor)), rt.Int(skip), rt.Int(end-start), rt.Int(start), rt.Int(end)).Ref
}

func isWalkerClass(c *loader.Class) bool {
	return c != nil && (c.Name == "java/lang/StackWalker" || strings.HasPrefix(c.Name, "java/lang/StackStreamFactory$"))
}

// fillFrames describes frames in buffer[start:limit], and returns the index after the last.
func fillFrames(t *rt.Thread, cursor *trace.Cursor, mode int64, start, limit int32, buffer *rt.Object) int32 {
	slots := rt.Elements[*rt.Object](buffer)
	holdsClasses := loader.ClassOf(buffer).Element == classClass.Get(t)
	end := start
	for end < min(limit, int32(len(slots))) {
		frame, ok := cursor.Next(t)
		if !ok {
			break
		}
		if mode&walkHiddenFrames == 0 && frame.IsHidden(t) {
			continue
		}
		if mode&walkForCaller != 0 && end == start && frame.IsCallerSensitive(t) {
			panic(loader.NewError(t, "java/lang/UnsupportedOperationException",
				"StackWalker::getCallerClass called from @CallerSensitive '"+frame.Method.Name+"' method"))
		}
		if holdsClasses {
			slots[end] = frame.Method.Class.Mirror(t)
		} else {
			describeFrame(t, frame, slots[end])
		}
		end++
	}
	return end
}
