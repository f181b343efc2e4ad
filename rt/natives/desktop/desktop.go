// Package desktop makes the pure-Java parts of java.desktop usable: java.beans,
// colours, geometry, images in memory, and Swing's models. The program is always
// headless, and nothing that draws is implemented.
package desktop

import "j2go/rt"

//j2go:replace sun/awt/PlatformGraphicsInfo.getDefaultHeadlessProperty()Z there are no windows, whatever DISPLAY says
func isHeadless(*rt.Thread) bool { return true }

//j2go:unsupported java/awt/** j2go programs are headless
//j2go:unsupported sun/awt/** j2go programs are headless, and cannot draw or filter images
//j2go:unsupported sun/java2d/** j2go programs cannot draw or convert colour profiles
//j2go:unsupported sun/font/** j2go programs cannot render or measure text
//j2go:unsupported sun/print/** j2go programs cannot print
//j2go:unsupported sun/swing/** j2go programs are headless
//j2go:unsupported com/sun/java/swing/** j2go programs are headless
//j2go:unsupported com/sun/imageio/plugins/jpeg/** the JDK's JPEG codec is a C library
//j2go:unsupported com/sun/media/sound/** j2go programs cannot reach sound devices

// These only tell the JDK's C code where some fields are.
//
//j2go:empty java/awt/AWTEvent.initIDs()V
//j2go:empty java/awt/Button.initIDs()V
//j2go:empty java/awt/Checkbox.initIDs()V
//j2go:empty java/awt/CheckboxMenuItem.initIDs()V
//j2go:empty java/awt/Choice.initIDs()V
//j2go:empty java/awt/Color.initIDs()V
//j2go:empty java/awt/Component.initIDs()V
//j2go:empty java/awt/Container.initIDs()V
//j2go:empty java/awt/Cursor.initIDs()V
//j2go:empty java/awt/Dialog.initIDs()V
//j2go:empty java/awt/Dimension.initIDs()V
//j2go:empty java/awt/Event.initIDs()V
//j2go:empty java/awt/FileDialog.initIDs()V
//j2go:empty java/awt/Font.initIDs()V
//j2go:empty java/awt/FontMetrics.initIDs()V
//j2go:empty java/awt/Frame.initIDs()V
//j2go:empty java/awt/Insets.initIDs()V
//j2go:empty java/awt/KeyboardFocusManager.initIDs()V
//j2go:empty java/awt/Label.initIDs()V
//j2go:empty java/awt/Menu.initIDs()V
//j2go:empty java/awt/MenuBar.initIDs()V
//j2go:empty java/awt/MenuComponent.initIDs()V
//j2go:empty java/awt/MenuItem.initIDs()V
//j2go:empty java/awt/Rectangle.initIDs()V
//j2go:empty java/awt/ScrollPane.initIDs()V
//j2go:empty java/awt/ScrollPaneAdjustable.initIDs()V
//j2go:empty java/awt/Scrollbar.initIDs()V
//j2go:empty java/awt/TextArea.initIDs()V
//j2go:empty java/awt/TextField.initIDs()V
//j2go:empty java/awt/Toolkit.initIDs()V
//j2go:empty java/awt/TrayIcon.initIDs()V
//j2go:empty java/awt/Window.initIDs()V
//j2go:empty java/awt/event/InputEvent.initIDs()V
//j2go:empty java/awt/event/KeyEvent.initIDs()V
//j2go:empty java/awt/event/MouseEvent.initIDs()V
//j2go:empty java/awt/image/BufferedImage.initIDs()V
//j2go:empty java/awt/image/ColorModel.initIDs()V
//j2go:empty java/awt/image/IndexColorModel.initIDs()V
//j2go:empty java/awt/image/Kernel.initIDs()V
//j2go:empty java/awt/image/Raster.initIDs()V
//j2go:empty java/awt/image/SampleModel.initIDs()V
//j2go:empty java/awt/image/SinglePixelPackedSampleModel.initIDs()V
//j2go:empty sun/awt/image/ByteComponentRaster.initIDs()V
//j2go:empty sun/awt/image/BytePackedRaster.initIDs()V
//j2go:empty sun/awt/image/IntegerComponentRaster.initIDs()V
//j2go:empty sun/awt/image/ShortComponentRaster.initIDs()V
//j2go:empty sun/java2d/Disposer.initIDs()V
//j2go:empty sun/java2d/pipe/Region.initIDs()V
