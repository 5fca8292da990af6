package dev.pinion.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.school.AccountException;
import dev.pinion.school.People;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.flyway.autoconfigure.FlywayAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.DataSourceTransactionManagerAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.JdbcClientAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.JdbcTemplateAutoConfiguration;
import org.springframework.boot.transaction.autoconfigure.TransactionAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.http.HttpStatus;

/** Gives an account a one-time password from the command line, whether or not a server has the database open. */
public final class Recovery {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** The accounts and their database, without the site. It is no {@code @Configuration}, so no scan finds it. */
    @ComponentScan(basePackageClasses = People.class)
    @ImportAutoConfiguration({
        DataSourceAutoConfiguration.class,
        DataSourceTransactionManagerAutoConfiguration.class,
        FlywayAutoConfiguration.class,
        JdbcTemplateAutoConfiguration.class,
        JdbcClientAutoConfiguration.class,
        TransactionAutoConfiguration.class
    })
    static class Offline {
        @Bean
        Clock clock() {
            return Clock.systemUTC();
        }
    }

    private Recovery() {}

    /** Returns the password. */
    public static String resetPassword(Path data, String username) throws StartupException, InterruptedException {
        var folder = new DataFolder(data);
        folder.requireDatabase();
        try {
            return folder.inUse() ? askServer(folder.readControl(), username) : openDatabase(folder, username);
        } catch (AccountException e) {
            throw new StartupException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new StartupException(
                    "cannot reach the database in " + data + " (" + e + "). Run this as the user that runs the server.",
                    e);
        }
    }

    private static String openDatabase(DataFolder folder, String username) {
        try (var context = new SpringApplicationBuilder(Offline.class)
                .web(WebApplicationType.NONE)
                .run(
                        "--spring.config.location=classpath:/application.properties",
                        "--spring.datasource.url=" + folder.jdbcUrl())) {
            return context.getBean(People.class).recover(username).password();
        }
    }

    private static String askServer(DataFolder.Contact server, String username)
            throws IOException, InterruptedException, StartupException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.address() + Control.RESET_PASSWORD))
                .header(Control.TOKEN_HEADER, server.token())
                .header("Content-Type", "application/x-www-form-urlencoded")
                .timeout(PATIENCE)
                .POST(HttpRequest.BodyPublishers.ofString("username=" + URLEncoder.encode(username, UTF_8)))
                .build();
        try (HttpClient client =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString(UTF_8));
            if (response.statusCode() != HttpStatus.OK.value()) {
                throw new StartupException(response.body());
            }
            return response.body();
        }
    }
}
