import java.io.File;
import java.io.IOException;
import java.util.Random;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.text.PDFTextStripper;

public class Main {
    public static void main(String[] args) throws IOException {
        File file = new File("ledger.pdf");
        write(file);
        try (PDDocument document = Loader.loadPDF(file, "reader")) {
            System.out.print(new PDFTextStripper().getText(document));
        }
    }

    static void write(File file) throws IOException {
        Random random = new Random(1);
        try (PDDocument document = new PDDocument()) {
            PDFont font = PDType0Font.load(document, PDFont.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
            for (int number = 0; number < 150; number++) {
                PDPage page = new PDPage();
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    content.beginText();
                    content.setFont(font, 10);
                    content.newLineAtOffset(50, 740);
                    for (int line = 0; line < 45; line++) {
                        content.showText("Entry " + random.nextInt(100_000) + " moved " + random.nextInt(900) + " crates to bay " + random.nextInt(60));
                        content.newLineAtOffset(0, -15);
                    }
                    content.endText();
                }
            }
            StandardProtectionPolicy policy = new StandardProtectionPolicy("owner", "reader", new AccessPermission());
            policy.setEncryptionKeyLength(256);
            document.protect(policy);
            document.save(file);
        }
    }
}
