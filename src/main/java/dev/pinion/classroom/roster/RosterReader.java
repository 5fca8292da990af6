package dev.pinion.classroom.roster;

import dev.pinion.account.NameRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Goes through the rows, and gives each student among them a username of their own. */
final class RosterReader {
    private static final Pattern EAST_ASIAN = Pattern.compile("[\\p{IsHan}\\p{IsHangul}]");

    private final RosterFile file;
    private final RosterLayout layout;
    private final Map<Integer, Boolean> ticks;
    private final List<RosterEntry> entries;
    private final RosterFilter filter;
    private final AdultSigns adultSigns;
    private final List<Roster.Student> students = new ArrayList<>();
    private final List<Roster.Skipped> skipped = new ArrayList<>();
    private final Set<String> usernames = new HashSet<>();
    private final Map<String, Integer> rowOfUsername = new HashMap<>();
    private final Map<String, Integer> rowOfName = new HashMap<>();
    private final Map<List<String>, Integer> rowOfIdentity = new HashMap<>();

    RosterReader(RosterFile file, RosterLayout layout, Map<Integer, Boolean> ticks) {
        this.file = file;
        this.layout = layout;
        this.ticks = ticks;
        int headingRow = layout.headingRow().orElse(0);
        Optional<RosterRow> headings =
                file.rows().stream().filter(row -> row.number() == headingRow).findFirst();
        boolean familyNameFirst = headings.map(row -> layout.cell(row, RosterColumn.LAST_NAME))
                .filter(EAST_ASIAN.asPredicate())
                .isPresent();
        entries = file.rows().stream()
                .filter(row -> row.number() > headingRow)
                .map(row -> new RosterEntry(row, layout, familyNameFirst))
                .toList();
        List<String> cells = headings.map(RosterRow::cells).orElse(List.of());
        filter = new RosterFilter(cells, entries);
        adultSigns = new AdultSigns(cells, entries);
    }

    Roster read() {
        // A made-up username must not take one that a later row asks for.
        entries.forEach(entry -> usernames.add(entry.username()));
        entries.forEach(this::read);
        // Unticking the adults answers the doubt, but must not make it vanish from under the teacher's pointer.
        List<RosterEntry> taken = entries.stream()
                .filter(entry ->
                        !entry.name().isEmpty() && filter.objection(entry).isEmpty())
                .toList();
        boolean adults = taken.stream().anyMatch(entry -> adultSigns.on(entry).isPresent());
        var doubts = new ArrayList<String>();
        file.doubt().filter(doubt -> layout.findsNamesAs(file.guess())).ifPresent(doubts::add);
        adultSigns.doubt(adults).ifPresent(doubts::add);
        new RowDoubts(taken).all().forEach(doubts::add);
        return new Roster(List.copyOf(students), List.copyOf(skipped), List.copyOf(doubts));
    }

    private void read(RosterEntry entry) {
        String name = entry.name();
        Optional<String> objection = filter.objection(entry);
        boolean ticked = ticks.getOrDefault(entry.number(), objection.isEmpty());
        if (NameRules.plain(name).isEmpty()) {
            skip(entry, "It has no name.", false);
        } else if (name.length() > NameRules.MAX_DISPLAY_NAME) {
            skip(entry, "The name is longer than " + NameRules.MAX_DISPLAY_NAME + " characters.", false);
        } else if (objection.isPresent() && !ticked) {
            skip(entry, objection.get(), true);
        } else {
            twinOf(entry)
                    .ifPresentOrElse(
                            twin -> skip(entry, "It is the same student as row " + twin + ".", false),
                            () -> take(entry, ticked));
        }
    }

    /** A name alone does not identify anyone: two students may share it. */
    private Optional<Integer> twinOf(RosterEntry entry) {
        List<String> identity = List.of(NameRules.plain(entry.name()), entry.username(), entry.email());
        return entry.username().isEmpty() && entry.email().isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(rowOfIdentity.putIfAbsent(identity, entry.number()));
    }

    private void take(RosterEntry entry, boolean ticked) {
        if (!ticked) {
            skip(entry, "You unticked it.", true);
            return;
        }
        String name = entry.name();
        String given = entry.username();
        Integer namesake = rowOfName.putIfAbsent(NameRules.plain(name), entry.number());
        boolean usable = NameRules.isUsername(given);
        Integer holder = usable ? rowOfUsername.putIfAbsent(given, entry.number()) : null;
        String username = usable && holder == null ? given : NameRules.madeUpUsername(name, usernames::contains);
        usernames.add(username);
        String note = "";
        if (holder != null) {
            note = "Row " + holder + " also has the username " + given + ", so another was made up.";
        } else if (!usable && !given.isEmpty()) {
            note = "“" + given + "” cannot be a username, so one was made up.";
        } else if (!usable && namesake != null) {
            note = "Row " + namesake + " has the same name. They count as two students.";
        }
        note = (adultSigns.on(entry).orElse("") + " " + note).strip();
        students.add(new Roster.Student(entry.number(), username, given, name, entry.email(), note));
    }

    private void skip(RosterEntry entry, String reason, boolean tickable) {
        String text =
                entry.name().isEmpty() ? String.join(" ", entry.row().cells()).strip() : entry.name();
        skipped.add(new Roster.Skipped(entry.number(), text, reason, tickable));
    }
}
