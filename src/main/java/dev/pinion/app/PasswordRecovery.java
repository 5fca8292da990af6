package dev.pinion.app;

import dev.pinion.account.Accounts;
import dev.pinion.classroom.People;
import dev.pinion.refusal.RefusedException;
import dev.pinion.storage.Database;
import dev.pinion.storage.FailureText;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.DataSourceTransactionManagerAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.JdbcClientAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.JdbcTemplateAutoConfiguration;
import org.springframework.boot.transaction.autoconfigure.TransactionAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Import;

/** Gives an account a one-time password from the command line, whether or not a server has the database open. */
public final class PasswordRecovery {
    /** The accounts and their database, without the site. It is no {@code @Configuration}, so no scan finds it. */
    @ComponentScan(basePackageClasses = {Accounts.class, People.class})
    @Import(StorageConfiguration.class)
    @ImportAutoConfiguration({
        DataSourceTransactionManagerAutoConfiguration.class,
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

    private PasswordRecovery() {}

    /** Returns the password. */
    public static String resetPassword(Database database, String username) throws StartupException {
        try {
            Optional<RunningServer> server = RunningServer.holding(database);
            return server.isPresent() ? server.get().resetPassword(username) : openDatabase(database, username);
        } catch (RefusedException e) {
            throw new StartupException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new StartupException(
                    "cannot reach " + database + " (" + FailureText.of(e)
                            + "). Run this as the user that runs the server.",
                    e);
        }
    }

    private static String openDatabase(Database database, String username) throws IOException {
        var application = new SpringApplication(Offline.class);
        application.setWebApplicationType(WebApplicationType.NONE);
        try (var context = StorageConfiguration.run(application, database, () -> {})) {
            return context.getBean(People.class).recover(username).password();
        }
    }
}
