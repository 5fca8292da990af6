package dev.pinion.classroom.roster;

import java.util.List;

/** What a column of a roster can mean. */
public enum RosterColumn {
    FIRST_NAME(RosterWords.FIRST_NAME),
    /** The "van der" that Dutch lists keep apart. */
    NAME_PREFIX(RosterWords.NAME_PREFIX),
    LAST_NAME(RosterWords.LAST_NAME),
    SECOND_LAST_NAME(RosterWords.SECOND_LAST_NAME),
    FULL_NAME(RosterWords.NAME, RosterWords.STUDENT),
    USERNAME(RosterWords.USERNAME),
    EMAIL(RosterWords.EMAIL),
    ROLE(RosterWords.ROLE),
    STATUS(RosterWords.STATUS),
    ENABLED(RosterWords.ENABLED);

    static final List<RosterColumn> NAMES = List.of(FIRST_NAME, LAST_NAME, FULL_NAME);

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<RosterWords> headings;

    RosterColumn(RosterWords... headings) {
        this.headings = List.of(headings);
    }

    /** Best first. */
    List<String> headings() {
        return headings.stream().flatMap(words -> words.keys().stream()).toList();
    }

    /** Whether it is enough to tell who a row is about. */
    boolean identifies() {
        return NAMES.contains(this) || this == USERNAME || this == EMAIL;
    }
}
