package web;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.FilterChain;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.annotation.WebListener;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

// Tomcat finds these classes by scanning for their annotations.
@WebServlet(urlPatterns = {"/hello", "/count", "/session", "/async", "/echo", "/fail", "/error"}, asyncSupported = true)
public class Site extends HttpServlet {
    static final AtomicInteger count = new AtomicInteger();

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        PrintWriter out = response.getWriter();
        switch (request.getServletPath()) {
            case "/hello" -> out.print(getServletContext().getInitParameter("greeting") + ", "
                    + Objects.requireNonNullElse(request.getParameter("name"), "world") + ", from " + Edition.name());
            case "/count" -> out.print(Edition.name() + " " + count.incrementAndGet() + " in " + getClass().getClassLoader().getClass().getSimpleName());
            case "/session" -> out.print("new " + request.getSession().isNew() + ", id of " + request.getSession().getId().length());
            case "/echo" -> request.getReader().transferTo(out);
            case "/error" -> out.print("caught " + request.getAttribute(RequestDispatcher.ERROR_EXCEPTION));
            case "/async" -> {
                AsyncContext async = request.startAsync();
                async.start(() -> {
                    out.print("own context loader " + (Thread.currentThread().getContextClassLoader() == Site.class.getClassLoader()));
                    async.complete();
                });
            }
            default -> throw new IllegalStateException("on purpose");
        }
    }

    @WebFilter(urlPatterns = "/*", asyncSupported = true)
    public static class Encoding extends HttpFilter {
        @Override
        protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain) throws IOException, ServletException {
            response.setCharacterEncoding("UTF-8");
            chain.doFilter(request, response);
        }
    }

    @WebListener
    public static class Lifecycle implements ServletContextListener {
        @Override
        public void contextInitialized(ServletContextEvent event) {
            System.out.println(Edition.name() + " started at " + event.getServletContext().getContextPath());
        }

        @Override
        public void contextDestroyed(ServletContextEvent event) {
            System.out.println(Edition.name() + " stopped after counting to " + count);
        }
    }
}
