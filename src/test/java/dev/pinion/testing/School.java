package dev.pinion.testing;

import dev.pinion.account.Account;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.classroom.SchoolClass;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;

/** The services on an empty database, with an admin and a quick way to make everyone else. */
public final class School implements AutoCloseable {
    private final TestDatabase database;
    private final TestServices services;
    private final Account admin;

    /** Serves the lessons that are in the folder now. */
    public School(Path lessons) {
        this(lessons, new TestDatabase());
    }

    /** It closes the database in the end. */
    public School(Path lessons, TestDatabase database) {
        this.database = database;
        services = new TestServices(database, lessons);
        AdminSetup setup = get(AdminSetup.class);
        admin = setup.createAdmin(
                setup.token().orElseThrow(), new Registration("admin", "Admin", AccountForms.PASSWORD));
    }

    public <T> T get(Class<T> service) {
        return services.get(service);
    }

    public TestDatabase database() {
        return database;
    }

    public void letPass(Duration time) {
        services.letPass(time);
    }

    public Account admin() {
        return admin;
    }

    /** The username is the name in lower case. */
    public Account teacher(String name) {
        return get(People.class).create(admin, name, name, Role.TEACHER).account();
    }

    /** The username is the name in lower case. */
    public Account student(String name) {
        return get(People.class).create(admin, name, name, Role.STUDENT).account();
    }

    public SchoolClass classOf(Account teacher, String name, Account... members) {
        SchoolClass created = get(Classes.class).create(teacher, name);
        JoinCodes codes = get(JoinCodes.class);
        String code = codes.of(teacher, created.id()).text();
        Arrays.stream(members).forEach(member -> codes.join(member, code));
        return created;
    }

    @Override
    public void close() {
        services.close();
        database.close();
    }
}
