// java.beans, and the parts of java.awt that need no display or native drawing.
// options: -Djava.awt.headless=true
import java.awt.Color;
import java.awt.Font;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.awt.geom.*;
import java.awt.image.*;
import java.beans.*;
import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import javax.imageio.ImageIO;
import javax.swing.event.EventListenerList;
import javax.swing.tree.DefaultMutableTreeNode;

public class BeansHeadless {
    public static class Account {
        private String owner = "";
        private List<Integer> limits = new ArrayList<>();

        public String getOwner() { return owner; }
        public void setOwner(String owner) { this.owner = owner; }
        public List<Integer> getLimits() { return limits; }
        public void setLimits(List<Integer> limits) { this.limits = limits; }
        public boolean isOpen() { return true; }
    }

    public static void main(String[] args) throws Exception {
        for (PropertyDescriptor property : Introspector.getBeanInfo(Account.class).getPropertyDescriptors()) {
            print(property.getName(), property.getPropertyType(), property.getWriteMethod() != null);
        }
        Account account = new Account();
        new Statement(account, "setOwner", new Object[] {"Ada"}).execute();
        account.getLimits().add(5);
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        try (XMLEncoder encoder = new XMLEncoder(xml)) {
            encoder.writeObject(account);
        }
        try (XMLDecoder decoder = new XMLDecoder(new ByteArrayInputStream(xml.toByteArray()))) {
            Account decoded = (Account) decoder.readObject();
            print(decoded.getOwner(), decoded.getLimits());
        }
        PropertyEditor editor = PropertyEditorManager.findEditor(int.class);
        editor.setAsText("0x1f");
        print(editor.getValue(), Beans.isGuiAvailable(), GraphicsEnvironment.isHeadless());

        print(Color.decode("#336699").brighter(), new Rectangle(1, 2, 3, 4).union(new Rectangle(9, 9, 1, 1)), new Insets(1, 2, 3, 4), Font.decode("Serif-bold-9").getSize());
        Area area = new Area(new Ellipse2D.Double(0, 0, 4, 4));
        area.transform(AffineTransform.getQuadrantRotateInstance(1));
        print(area.getBounds(), DataFlavor.stringFlavor, new DefaultMutableTreeNode("leaf").isLeaf(), new EventListenerList().getListenerCount(), KeyEvent.getKeyText(KeyEvent.VK_ENTER));
        attempt("screen", () -> { try { return Toolkit.getDefaultToolkit().getScreenSize(); } catch (java.awt.HeadlessException e) { return "none"; } });
        attempt("window", () -> { try { return new Frame(); } catch (java.awt.HeadlessException e) { return "none"; } });

        for (int type : new int[] {BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_3BYTE_BGR, BufferedImage.TYPE_BYTE_INDEXED}) {
            BufferedImage image = new BufferedImage(16, 16, type);
            for (int i = 0; i < 256; i++) image.setRGB(i % 16, i / 16, 0xff000000 | i * 0x010305);
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(image, "png", png);
            print(Arrays.hashCode(png.toByteArray()), Integer.toHexString(ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRGB(7, 9)));
        }
    }

    /** Prints what an action returns or throws. */
    static void attempt(String label, Callable<?> action) {
        try {
            print(label, "=", action.call());
        } catch (Throwable e) {
            print(label, "threw", e);
        }
    }

    static void print(Object... values) {
        System.out.println(Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
