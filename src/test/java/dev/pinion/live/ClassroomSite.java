package dev.pinion.live;

import dev.pinion.school.Account;
import dev.pinion.school.AdminSetup;
import dev.pinion.school.Classes;
import dev.pinion.school.JoinCodes;
import dev.pinion.school.People;
import dev.pinion.school.Registration;
import dev.pinion.school.Role;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** A live site on which Ada is in Tess's class. Theo teaches another, and Bea is Ada's classmate. */
abstract class ClassroomSite extends LiveSite {
    Account admin;
    Account tess;
    Account theo;
    Account bea;
    long classId;

    @BeforeEach
    void enrol() {
        AdminSetup setup = services.get(AdminSetup.class);
        admin = setup.createAdmin(
                setup.token().orElseThrow(), new Registration("admin", "Admin", "turning gears"), null);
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

    Account person(String name, Role role) {
        return services.get(People.class).create(admin, name, name, role).account();
    }

    void disable(Account account) {
        services.get(People.class).setDisabled(admin, account.id(), true);
    }
}
