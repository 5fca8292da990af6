package dev.pinion.classroom.roster;

import static dev.pinion.classroom.roster.RosterColumn.EMAIL;
import static dev.pinion.classroom.roster.RosterColumn.FIRST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.FULL_NAME;
import static dev.pinion.classroom.roster.RosterColumn.LAST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.NAME_PREFIX;
import static dev.pinion.classroom.roster.RosterColumn.SECOND_LAST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.USERNAME;

import dev.pinion.account.NameRules;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A row read through a layout.
 *
 * @param familyNameFirst as in China, Japan and Korea
 */
record RosterEntry(RosterRow row, RosterLayout layout, boolean familyNameFirst) {
    /** Brightspace's #, and the marks that keep Excel from dropping leading zeros. */
    private static final Pattern TEXT_MARK = Pattern.compile("^(?:[#']|=\"(?=.*\"$))|\"$");

    /** The number of a list's item, and the address that a mail program puts after a name. */
    private static final Pattern PASTED = Pattern.compile("^\\d{1,3}[.)] | ?<[^<>@]++@[^<>]++>[,;]?$");

    int number() {
        return row.number();
    }

    String cell(RosterColumn column) {
        return layout.cell(row, column);
    }

    /** Folded. It may not be a possible one. */
    String username() {
        String given = NameRules.fold(cell(USERNAME));
        String bare = TEXT_MARK.matcher(given).replaceAll("");
        return NameRules.isUsername(bare) ? bare : given;
    }

    String email() {
        return cell(EMAIL).toLowerCase(Locale.ROOT);
    }

    /** Empty if the row has nothing that could serve. */
    String name() {
        String first = cell(FIRST_NAME);
        String last = joined(cell(NAME_PREFIX), cell(LAST_NAME), cell(SECOND_LAST_NAME));
        return Stream.of(
                        givenNameFirst(PASTED.matcher(cell(FULL_NAME)).replaceAll("")),
                        familyNameFirst ? joined(last, first) : joined(first, last),
                        NameRules.isUsername(username())
                                ? TEXT_MARK.matcher(cell(USERNAME)).replaceAll("")
                                : cell(USERNAME),
                        cell(EMAIL).replaceFirst("@.*", ""))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** How many of these columns hold anything. */
    long filled(RosterColumn... columns) {
        return Stream.of(columns).filter(column -> !cell(column).isEmpty()).count();
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
    }

    /** "Müller, Zoë" is Zoë Müller, but "Sam Hill, Jr." stays as it is. */
    private static String givenNameFirst(String name) {
        return name.replaceFirst("^([^,]+?) ?, ?(?!(?:[JS]r\\.?|I{2,3}|IV)$)([^, ][^,]*)$", "$2 $1");
    }
}
