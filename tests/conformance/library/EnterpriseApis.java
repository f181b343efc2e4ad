// JDBC, scripting, naming, RMI, JAAS and XML validation and signatures.
import com.sun.security.auth.module.UnixSystem;
import java.io.*;
import java.lang.reflect.Proxy;
import java.net.*;
import java.rmi.*;
import java.rmi.server.*;
import java.sql.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import javax.crypto.spec.SecretKeySpec;
import javax.naming.InitialContext;
import javax.naming.ldap.LdapName;
import javax.script.*;
import javax.sql.rowset.*;
import javax.xml.XMLConstants;
import javax.xml.crypto.dsig.*;
import javax.xml.crypto.dsig.dom.DOMSignContext;
import javax.xml.crypto.dsig.spec.*;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.*;

public class EnterpriseApis {
    public interface Adder extends Remote {
        int add(List<Integer> numbers) throws RemoteException;
    }

    static void jdbc() throws Exception {
        DriverManager.registerDriver((Driver) Proxy.newProxyInstance(EnterpriseApis.class.getClassLoader(), new Class<?>[] {Driver.class},
                (driver, method, arguments) -> method.getName().equals("acceptsURL") ? arguments[0].equals("jdbc:mine") : null));
        print(DriverManager.getDriver("jdbc:mine") != null, Timestamp.valueOf("2020-02-29 12:00:00.5").toInstant());
        attempt("driver", () -> DriverManager.getConnection("jdbc:other"));
        RowSetMetaDataImpl columns = new RowSetMetaDataImpl();
        columns.setColumnCount(1);
        columns.setColumnType(1, Types.INTEGER);
        CachedRowSet rows = RowSetProvider.newFactory().createCachedRowSet();
        rows.setMetaData(columns);
        rows.moveToInsertRow();
        rows.updateInt(1, 42);
        rows.insertRow();
        rows.moveToCurrentRow();
        print(rows.first(), rows.getString(1));
    }

    static void rmi() throws Exception {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        System.setProperty("java.rmi.server.hostname", loopback.getHostAddress());
        Adder adder = numbers -> numbers.stream().reduce(0, Math::addExact);
        Adder stub = (Adder) UnicastRemoteObject.exportObject(adder, 0, null, port -> new ServerSocket(port, 0, loopback));
        print(new MarshalledObject<>(stub).get().add(List.of(1, 2, 3)));
        attempt("remote failure", () -> stub.add(List.of(Integer.MAX_VALUE, 1)));
        UnicastRemoteObject.unexportObject(adder, true);
    }

    static void xml() throws Exception {
        Validator validator = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI).newSchema(new StreamSource(new StringReader(
                "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='n' type='byte'/></schema>"))).newValidator();
        attempt("invalid", () -> { validator.validate(new StreamSource(new StringReader("<n>300</n>"))); return null; });

        var document = DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder().parse(new ByteArrayInputStream("<n>1</n>".getBytes()));
        XMLSignatureFactory factory = XMLSignatureFactory.getInstance();
        Reference whole = factory.newReference("", factory.newDigestMethod(DigestMethod.SHA256, null),
                List.of(factory.newTransform(Transform.ENVELOPED, (TransformParameterSpec) null)), null, null);
        XMLSignature signature = factory.newXMLSignature(factory.newSignedInfo(
                factory.newCanonicalizationMethod(CanonicalizationMethod.EXCLUSIVE, (C14NMethodParameterSpec) null),
                factory.newSignatureMethod(SignatureMethod.HMAC_SHA256, null), List.of(whole)), null);
        signature.sign(new DOMSignContext(new SecretKeySpec(new byte[32], "HMAC"), document.getDocumentElement()));
        print(HexFormat.of().formatHex(signature.getSignatureValue().getValue()));
    }

    public static void main(String[] args) throws Exception {
        jdbc();
        rmi();
        xml();
        ScriptEngineManager engines = new ScriptEngineManager();
        engines.put("answer", 42);
        print(engines.getEngineFactories(), engines.getBindings().get("answer"));
        print(new LdapName("CN=Ada\\, Countess,O=Engines").getRdn(1).getValue());
        attempt("naming", () -> new InitialContext().lookup("name"));
        print(new UnixSystem().getUsername().equals(System.getProperty("user.name")));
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
