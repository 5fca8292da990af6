package dev.pinion.classroom.roster;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.Namesakes;
import dev.pinion.classroom.SchoolClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Remembers whose roster made an account, and so knows whom a later roster may mean. */
@Component
class RosterAccounts {
    private final JdbcClient jdbc;
    private final Classes classes;

    RosterAccounts(JdbcClient jdbc, Classes classes) {
        this.jdbc = jdbc;
        this.classes = classes;
    }

    void record(Account maker, Account made, boolean usernameMadeUp) {
        jdbc.sql("insert into roster_account (account_id, made_by, username_made_up) values (?, ?, ?)")
                .params(made.id(), maker.id(), usernameMadeUp)
                .update();
    }

    /** Oldest first. An admin who imports for a teacher meets that teacher's students and their own, not the school's. */
    List<KnownStudent> knownTo(Account actor, long classId) {
        List<Long> teachers = List.of(actor.id(), classes.get(actor, classId).ownerId());
        List<SchoolClass> managed = classes.managedBy(actor);
        Function<SchoolClass, String> names = Namesakes.amongClasses(managed);
        Map<Long, String> classNames = managed.stream().collect(Collectors.toMap(SchoolClass::id, names));
        var classesOf = new HashMap<Long, List<String>>();
        var members = new HashSet<Long>();
        jdbc.sql("""
                        select account_id, class_id from membership join school_class on school_class.id = class_id
                        where owner_id in (:teachers) order by class_id""").param("teachers", teachers).query(row -> {
            classesOf
                    .computeIfAbsent(row.getLong(1), id -> new ArrayList<>())
                    .add(classNames.getOrDefault(row.getLong(2), "a new class"));
            if (row.getLong(2) == classId) {
                members.add(row.getLong(1));
            }
        });
        var known = new ArrayList<KnownStudent>();
        jdbc.sql("""
                        select account.*, made_by, not username_made_up as username_from_file
                        from account left join roster_account on account_id = account.id
                        where username is not null order by account.id""").query(row -> {
            Person person = Person.read(row, 0);
            long id = person.account().id();
            boolean own = classesOf.containsKey(id) || teachers.contains(row.getLong("made_by"));
            if (members.contains(id) || (own && person.account().role() == Role.STUDENT)) {
                known.add(new KnownStudent(
                        person,
                        members.contains(id),
                        classesOf.getOrDefault(id, List.of()),
                        row.getBoolean("username_from_file")));
            }
        });
        return known;
    }
}
