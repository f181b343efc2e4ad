package reflect

// This file makes java.lang.reflect.Field and RecordComponent objects.

import (
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	fieldClass        = loader.ClassRef{Name: "java/lang/reflect/Field"}
	fieldDeclarer     = loader.FieldRef{Class: "java/lang/reflect/Field", Name: "clazz"}
	fieldSlot         = loader.FieldRef{Class: "java/lang/reflect/Field", Name: "slot"}
	fieldName         = loader.FieldRef{Class: "java/lang/reflect/Field", Name: "name"}
	fieldType         = loader.FieldRef{Class: "java/lang/reflect/Field", Name: "type"}
	fieldModifiers    = loader.FieldRef{Class: "java/lang/reflect/Field", Name: "modifiers"}
	fieldTrustedFinal = loader.FieldRef{Class: "java/lang/reflect/Field", Name: "trustedFinal"}
	fieldSignature    = loader.FieldRef{Class: "java/lang/reflect/Field", Name: "signature"}
	fieldAnnotations  = loader.FieldRef{Class: "java/lang/reflect/Field", Name: "annotations"}
)

var (
	componentClass           = loader.ClassRef{Name: "java/lang/reflect/RecordComponent"}
	componentDeclarer        = loader.FieldRef{Class: "java/lang/reflect/RecordComponent", Name: "clazz"}
	componentName            = loader.FieldRef{Class: "java/lang/reflect/RecordComponent", Name: "name"}
	componentType            = loader.FieldRef{Class: "java/lang/reflect/RecordComponent", Name: "type"}
	componentAccessor        = loader.FieldRef{Class: "java/lang/reflect/RecordComponent", Name: "accessor"}
	componentSignature       = loader.FieldRef{Class: "java/lang/reflect/RecordComponent", Name: "signature"}
	componentAnnotations     = loader.FieldRef{Class: "java/lang/reflect/RecordComponent", Name: "annotations"}
	componentTypeAnnotations = loader.FieldRef{Class: "java/lang/reflect/RecordComponent", Name: "typeAnnotations"}
)

// recognizedFieldFlags are the flags that JVMS 4.5 assigns; reflection drops any other.
const recognizedFieldFlags = 0x50df

// isListed reports whether reflection lists a member of c. The static members of a lambda's
// class do the work of its call site, and HotSpot's have none.
func isListed(c *loader.Class, flags classfile.Flags, publicOnly bool) bool {
	return (!publicOnly || flags.Has(classfile.Public)) && (c.Host() == nil || !flags.Has(classfile.Static))
}

//j2go:native java/lang/Class.getDeclaredFields0(Z)[Ljava/lang/reflect/Field;
func declaredFields(t *rt.Thread, mirror *rt.Object, publicOnly bool) *rt.Object {
	c := loader.FromMirror(mirror)
	c.Verify(t)
	var listed []*loader.Field
	for _, f := range c.Fields(t) {
		if isListed(c, f.Flags, publicOnly) {
			listed = append(listed, f)
		}
	}
	return loader.ArrayOf(t, fieldClass.Get(t), listed, func(f *loader.Field) *rt.Object { return newField(t, f) })
}

func newField(t *rt.Thread, f *loader.Field) *rt.Object {
	c, attributes := f.Class, f.Link(t).Attributes
	o := fieldClass.Get(t).New(t)
	fieldDeclarer.SetRef(t, o, c.Mirror(t))
	fieldSlot.SetInt(t, o, int32(f.Index))
	fieldName.SetRef(t, o, c.Literal(t, f.Name))
	fieldType.SetRef(t, o, c.Loader.TypeOf(t, f.Desc).Mirror(t))
	fieldModifiers.SetInt(t, o, int32(f.Flags&recognizedFieldFlags))
	fieldTrustedFinal.SetBool(t, o, f.IsTrustedFinal(t))
	fieldSignature.SetRef(t, o, signatureOf(t, c, attributes))
	fieldAnnotations.SetRef(t, o, attributeBytes(t, c, attributes, annotations))
	return o
}

//j2go:native java/lang/reflect/Field.getTypeAnnotationBytes0()[B
func fieldTypeAnnotations(t *rt.Thread, field *rt.Object) *rt.Object {
	f := loader.FieldOfReflected(t, field)
	return attributeBytes(t, f.Class, f.Link(t).Attributes, typeAnnotations)
}

//j2go:native java/lang/Class.getRecordComponents0()[Ljava/lang/reflect/RecordComponent;
func recordComponents(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if !c.IsRecord(t) {
		return nil
	}
	components, _ := c.File(t).Record()
	return loader.ArrayOf(t, componentClass.Get(t), components, func(component classfile.RecordComponent) *rt.Object {
		o := componentClass.Get(t).New(t)
		componentDeclarer.SetRef(t, o, mirror)
		componentName.SetRef(t, o, c.Literal(t, component.Name))
		componentType.SetRef(t, o, c.Loader.TypeOf(t, component.Desc).Mirror(t))
		if accessor := c.Method(t, component.Name, "()"+component.Desc); accessor != nil {
			componentAccessor.SetRef(t, o, newMethod(t, accessor))
		}
		componentSignature.SetRef(t, o, signatureOf(t, c, component.Attributes))
		componentAnnotations.SetRef(t, o, attributeBytes(t, c, component.Attributes, annotations))
		componentTypeAnnotations.SetRef(t, o, attributeBytes(t, c, component.Attributes, typeAnnotations))
		return o
	})
}
