package dev.pinion.classroom.roster;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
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
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Remembers whose roster made an account, and so knows whom a later roster may mean. */
@Component
class RosterAccounts {
    private final JdbcClient jdbc;
    private final Classes classes;
    private final Permissions permissions;

    RosterAccounts(JdbcClient jdbc, Classes classes, Permissions permissions) {
        this.permissions = permissions;
        this.jdbc = jdbc;
        this.classes = classes;
    }

    void record(Account maker, Account made, boolean usernameMadeUp) {
        jdbc.sql("insert into roster_account (account_id, made_by, username_made_up) values (?, ?, ?)")
                .params(made.id(), maker.id(), usernameMadeUp)
                .update();
    }

    /**
     * Oldest first. An admin who imports for a class meets its teachers' students and their own, not the school's. A
     * teacher meets only their own, or sharing one class would let them enrol a colleague's.
     */
    List<KnownStudent> knownTo(Account actor, long classId) {
        SchoolClass schoolClass = classes.get(actor, classId);
        List<Long> teachers = permissions.requireStaff(actor).role() == Role.ADMIN
                ? Stream.concat(
                                Stream.of(actor.id()),
                                schoolClass.teachers().stream().map(SchoolClass.Teacher::id))
                        .toList()
                : List.of(actor.id());
        List<SchoolClass> managed = classes.managedBy(actor);
        Function<SchoolClass, String> names = Namesakes.amongClasses(managed);
        Map<Long, String> classNames = managed.stream().collect(Collectors.toMap(SchoolClass::id, names));
        var classesOf = new HashMap<Long, List<String>>();
        var members = new HashSet<Long>();
        jdbc.sql("""
                        select account_id, class_id from membership
                        where class_id = :class or class_id in (select class_id from class_teacher where account_id in (:teachers))
                        order by class_id""").param("class", classId).param("teachers", teachers).query(row -> {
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
