package dev.pinion.live.play;

import dev.pinion.account.Account;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** A live site on which Ada is in Tess's class. Theo teaches another, and Bea is Ada's classmate. */
public abstract class LiveClassFixture extends LiveFixture {
    public Account admin;
    public Account tess;
    public Account theo;
    public Account bea;
    public long classId;

    @BeforeEach
    void enrol() {
        AdminSetup setup = services.get(AdminSetup.class);
        admin = setup.createAdmin(setup.token().orElseThrow(), new Registration("admin", "Admin", "turning gears"));
        tess = person("Tess", Role.TEACHER);
        theo = person("Theo", Role.TEACHER);
        ada = person("Ada", Role.STUDENT);
        bea = person("Bea", Role.STUDENT);
        services.get(Classes.class).create(theo, "Other");
        classId = services.get(Classes.class).create(tess, "Physics").id();
        JoinCodes codes = services.get(JoinCodes.class);
        List.of(ada, bea)
                .forEach(student -> codes.join(student, codes.of(tess, classId).text()));
    }

    protected Account person(String name, Role role) {
        return services.get(People.class).create(admin, name, name, role).account();
    }

    protected void disable(Account account) {
        services.get(People.class).setDisabled(admin, account.id(), true);
    }
}
