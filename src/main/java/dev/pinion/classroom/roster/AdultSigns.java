package dev.pinion.classroom.roster;

import dev.pinion.account.NameRules;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What suggests, in a file that gives no roles, that some rows are staff or parents. None of it is proof. */
final class AdultSigns {
    private final boolean withoutRoles;
    private final boolean directory;
    /** Some schools give every pupil a Mr or a Miss. */
    private final boolean titlesAreRare;
    /** Such as school.org, where others are at student.school.org. */
    private final Set<String> parentDomains;

    AdultSigns(List<String> headings, List<RosterEntry> entries) {
        withoutRoles =
                entries.stream().allMatch(entry -> entry.cell(RosterColumn.ROLE).isEmpty());
        directory = headings.stream().anyMatch(heading -> RosterWords.DIRECTORY.has(heading.replaceFirst("\\[.*", "")));
        titlesAreRare = 2 * entries.stream().filter(AdultSigns::hasTitleCell).count() <= entries.size();
        parentDomains = entries.stream()
                .map(entry -> domain(entry).replaceFirst("^[^.]*\\.?", ""))
                .filter(domain -> domain.contains("."))
                .collect(Collectors.toSet());
    }

    /** A note for the row. */
    Optional<String> on(RosterEntry entry) {
        if (!entry.cell(RosterColumn.ROLE).isEmpty()) {
            return Optional.empty();
        }
        // A surname such as Coach or Parent says nothing, so only a login, an address and brackets are searched for
        // roles.
        boolean named = Stream.of(entry.name(), entry.username(), entry.email())
                .map(text -> NameRules.plain(text.replaceFirst("@.*", "")).split(" ", 2))
                .anyMatch(words -> words.length > 1 && RosterWords.TITLE.has(words[0]));
        boolean login = Stream.of(
                        entry.username(),
                        entry.email().replaceFirst("@.*", ""),
                        domain(entry).replaceFirst("\\..*", ""),
                        entry.name().replaceFirst("^[^(]*+", ""))
                .anyMatch(text -> RosterWords.ADULT.has(text.replaceAll("\\d", "")));
        boolean stated = withoutRoles
                && entry.row().cells().stream()
                        .anyMatch(cell -> !entry.name().contains(cell) && RosterWords.isAdultRole(cell));
        return named
                        || login
                        || stated
                        || (titlesAreRare && hasTitleCell(entry))
                        || parentDomains.contains(domain(entry))
                ? Optional.of("This may be a teacher or a parent.")
                : Optional.empty();
    }

    /** @param noted whether {@link #on} gave a note for any student */
    Optional<String> doubt(boolean noted) {
        if (withoutRoles && (directory || noted)) {
            return Optional.of("This file gives no roles and may list adults too, so Pinion cannot tell students from"
                    + " teachers or parents. Leave out anyone who is not a student.");
        }
        return Optional.of("Some rows have no role, and may be teachers or parents.")
                .filter(doubt -> noted);
    }

    private static boolean hasTitleCell(RosterEntry entry) {
        return entry.row().cells().stream()
                .anyMatch(cell -> cell.matches("\\p{Lu}\\p{Ll}+\\.?") && RosterWords.TITLE.has(cell));
    }

    private static String domain(RosterEntry entry) {
        return entry.email().replaceFirst("^[^@]*@?", "");
    }
}
