package dev.pinion.account;

import java.util.Map;
import org.springframework.context.annotation.Primary;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.password.DelegatingPasswordEncoder;
import org.springframework.stereotype.Component;

/** Bcrypt at its lowest cost, which tests' contexts find by scanning. {@link AccountsTest} and every process use the real one. */
@Component
@Primary
class QuickPasswords extends Passwords {
    QuickPasswords() {
        super(new DelegatingPasswordEncoder("bcrypt", Map.of("bcrypt", new BCryptPasswordEncoder(4))));
    }
}
