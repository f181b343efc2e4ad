import java.io.File;
import java.io.FileWriter;
import java.io.Writer;
import java.time.LocalDate;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamWriter;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;

public class Main {
    public static void main(String[] args) throws Exception {
        File trips = new File("trips.xml");
        write(trips);
        DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultNSInstance();
        parsers.setSchema(SchemaFactory.newDefaultInstance().newSchema(new File("trips.xsd")));
        Document document = parsers.newDocumentBuilder().parse(trips);
        System.out.println(XPathFactory.newInstance().newXPath().evaluate("count(//trip[km > 250][starts-with(day, '2021')])", document));
        TransformerFactory.newInstance().newTransformer(new StreamSource("depots.xsl"))
                .transform(new StreamSource(trips), new StreamResult("out/depots.html"));
    }

    static void write(File file) throws Exception {
        Random random = new Random(1);
        try (Writer out = new FileWriter(file)) {
            XMLStreamWriter xml = XMLOutputFactory.newInstance().createXMLStreamWriter(out);
            xml.writeStartElement("trips");
            for (int id = 0; id < 20_000; id++) {
                xml.writeStartElement("trip");
                xml.writeAttribute("id", "t" + id);
                xml.writeAttribute("depot", "Depot " + random.nextInt(40));
                element(xml, "driver", "Driver " + random.nextInt(900));
                element(xml, "day", LocalDate.of(2020, 1, 1).plusDays(random.nextInt(1000)));
                element(xml, "km", random.nextInt(5000) / 10.0);
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.close();
        }
    }

    static void element(XMLStreamWriter xml, String name, Object text) throws Exception {
        xml.writeStartElement(name);
        xml.writeCharacters(text.toString());
        xml.writeEndElement();
    }
}
