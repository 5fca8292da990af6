package dev.pinion.connect.link;

import dev.pinion.account.Account;
import java.util.function.BooleanSupplier;

/** Another account that a member has shown to be theirs too. Only {@link AccountCombining} makes one. */
public final class Combination {
    enum Proof {
        PASSWORD,
        SLIP,
        LINK_CODE,
        /** It shows nothing of who knows the account's password, which may be the instructor's own. */
        INSTRUCTORS_CODE,
        PROVIDER
    }

    final long memberId;
    final Proof proof;

    /** Whether what was shown still holds. A teacher may have replaced the code since, for one. */
    final BooleanSupplier stillGood;

    private final Account other;

    Combination(long memberId, Account other, Proof proof, BooleanSupplier stillGood) {
        this.memberId = memberId;
        this.other = other;
        this.proof = proof;
        this.stillGood = stillGood;
    }

    public Account other() {
        return other;
    }
}
