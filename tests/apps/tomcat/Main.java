import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.File;
import java.io.IOException;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.startup.ExpandWar;
import org.apache.catalina.startup.Tomcat;

public class Main {
    static final Tomcat tomcat = new Tomcat();

    public static void main(String[] args) throws Exception {
        new File("server/webapps").mkdirs();
        tomcat.setBaseDir("server");
        tomcat.setPort(Integer.parseInt(args[0]));
        tomcat.getConnector().setProperty("address", "127.0.0.1");
        tomcat.setAddDefaultWebXmlToWebapp(false); // it names the JSP servlet, which is in another jar

        Context root = tomcat.addContext("", null);
        Tomcat.addServlet(root, "redeploy", new Redeploy());
        root.addServletMappingDecoded("/redeploy", "redeploy");
        // One at a time, so that they report in a fixed order.
        tomcat.start();
        deploy("/b", "two.war");
        Runtime.getRuntime().addShutdownHook(new Thread(Main::stop));
        deploy("/a", "one.war");
        tomcat.getServer().await();
    }

    static void deploy(String path, String war) {
        tomcat.addWebapp(path, new File(war).getAbsolutePath());
    }

    static void undeploy(String path) {
        tomcat.getHost().removeChild(tomcat.getHost().findChild(path));
    }

    static void stop() {
        try {
            undeploy("/a");
            tomcat.stop();
            tomcat.destroy();
            System.out.println("server stopped");
        } catch (LifecycleException e) {
            throw new IllegalStateException(e);
        }
    }

    static class Redeploy extends HttpServlet {
        @Override
        protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
            String path = request.getParameter("path");
            undeploy(path);
            ExpandWar.delete(new File("server/webapps", path));
            deploy(path, request.getParameter("war"));
            response.getWriter().print("redeployed " + path);
        }
    }
}
