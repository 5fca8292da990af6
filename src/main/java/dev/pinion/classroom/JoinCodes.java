package dev.pinion.classroom;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Permissions;
import dev.pinion.account.Registration;
import dev.pinion.account.Tokens;
import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Each class has one code at a time. Whoever has it may join until it expires. */
@Service
public class JoinCodes {
    private final JdbcClient jdbc;
    private final Accounts accounts;
    private final Classes classes;
    private final Permissions permissions;
    private final Clock clock;

    JoinCodes(JdbcClient jdbc, Accounts accounts, Classes classes, Permissions permissions, Clock clock) {
        this.jdbc = jdbc;
        this.accounts = accounts;
        this.classes = classes;
        this.permissions = permissions;
        this.clock = clock;
    }

    public JoinCode of(Account actor, long classId) {
        classes.get(actor, classId);
        return jdbc.sql("select join_code, code_expires_at from school_class where id = ?")
                .param(classId)
                .query((row, index) -> {
                    Instant expiry = row.getObject("code_expires_at", OffsetDateTime.class)
                            .toInstant();
                    return new JoinCode(
                            Tokens.grouped(row.getString("join_code")), expiry, expiry.isAfter(clock.instant()));
                })
                .single();
    }

    /** The old code stops working. Nobody leaves the class. */
    public JoinCode replace(Account actor, long classId, Duration lifetime) {
        classes.get(actor, classId);
        jdbc.sql("update school_class set join_code = ?, code_expires_at = ? where id = ?")
                .params(JoinCode.draw(), clock.instant().plus(lifetime).atOffset(ZoneOffset.UTC), classId)
                .update();
        return of(actor, classId);
    }

    public void expire(Account actor, long classId) {
        replace(actor, classId, Duration.ZERO);
    }

    /** The class that a code opens. Anyone may ask, because the code is the permission. */
    public Optional<SchoolClass> find(String code) {
        return classes.withCode(JoinCode.fold(code));
    }

    /** Joining twice is harmless. A guest must sign up first, so that the teacher has a name to go by. */
    public SchoolClass join(Account actor, String code) {
        if (permissions.requireEnabled(actor).guest()) {
            throw new RefusedException("Create an account or sign in before you join a class.");
        }
        SchoolClass found = require(code);
        classes.enrol(found.id(), actor.id());
        return found;
    }

    /** As {@link Accounts#signUp}, but makes no account if the code has stopped working. */
    public Account signUpAndJoin(Registration registration, String code) {
        SchoolClass found = require(code);
        Account student = accounts.signUp(registration);
        classes.enrol(found.id(), student.id());
        return student;
    }

    private SchoolClass require(String code) {
        return find(code)
                .orElseThrow(() -> new RefusedException(
                        "That code is mistyped or has expired. Ask your teacher for the current one."));
    }
}
