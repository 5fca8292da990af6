package dev.pinion.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pinion.testing.PlainVisitor;
import dev.pinion.testing.Server;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.web.servlet.DispatcherServlet;

class RecoveryIT {
    @Test
    void theSiteComesBackByItselfAfterItsThreadsHaveEnded() throws Exception {
        try (Server server = Server.startWithTestLessons();
                HttpClient client = HttpClient.newHttpClient()) {
            var context = (WebServerApplicationContext)
                    server.service(DispatcherServlet.class).getWebApplicationContext();
            ((TomcatWebServer) context.getWebServer())
                    .getTomcat()
                    .getConnector()
                    .getProtocolHandler()
                    .stop();

            await().atMost(Duration.ofMinutes(1))
                    .ignoreExceptions()
                    .untilAsserted(() -> assertThat(new PlainVisitor(client, server.url("/"), Map.of()).open("/"))
                            .contains("first-gears"));
        }
    }
}
