package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Role;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** The studio's services on a real database, with two teachers, an admin, a student and one lesson in a folder. */
abstract class StudioFixture {
    static final byte[] PICTURE = "<svg xmlns='http://www.w3.org/2000/svg'/>".getBytes(UTF_8);

    final TestDatabase database = new TestDatabase();
    TestServices services;
    Drafts drafts;
    Publisher publisher;
    Catalog catalog;
    Account ada;
    Account bert;
    Account admin;
    Account student;
    private Path folder;

    @BeforeEach
    void open(@TempDir Path lessons) throws IOException {
        folder = lessons;
        Files.writeString(
                folder.resolve("levers.md"), "---\nid: levers\n---\n# Levers\n\n## Lift\n![A lever](lever.svg)\n");
        Files.write(folder.resolve("lever.svg"), PICTURE);
        start();
        ada = account("Ada", Role.TEACHER);
        bert = account("Bert", Role.TEACHER);
        admin = account("Head", Role.ADMIN);
        student = account("Sam", Role.STUDENT);
    }

    @AfterEach
    void close() {
        services.close();
        database.close();
    }

    void restart() {
        services.close();
        start();
    }

    Draft edit(Draft draft, String text) {
        return drafts.save(ada, draft.id(), draft.version(), text);
    }

    Publisher.Review review(Draft draft) {
        return publisher.review(ada, draft.id(), place -> {});
    }

    Draft publish(Draft draft) {
        return publisher.publish(ada, review(draft), () -> {});
    }

    static String refusal(Executable act) {
        return String.valueOf(assertThrows(RefusedException.class, act).getMessage());
    }

    private void start() {
        services = new TestServices(database, folder);
        drafts = services.get(Drafts.class);
        publisher = services.get(Publisher.class);
        catalog = services.get(Catalog.class);
    }

    private Account account(String name, Role role) {
        long id = services.get(Accounts.class).createGuest().id();
        database.jdbc()
                .sql("update account set display_name = ?, role = ? where id = ?")
                .params(name, role.name(), id)
                .update();
        return services.get(Accounts.class).find(id).orElseThrow();
    }
}
