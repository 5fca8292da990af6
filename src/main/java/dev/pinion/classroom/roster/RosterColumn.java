package dev.pinion.classroom.roster;

import dev.pinion.account.NameRules;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a column of a roster can mean, and the headings that say so, best first. */
public enum RosterColumn {
    FIRST_NAME("firstname givenname givennames forename forenames first given preferredfirstname legalfirstname"
            + " vorname prenom voornaam fornavn fornamn"),
    LAST_NAME("lastname familyname surname last family legallastname legalsurname"
            + " nachname familienname nomdefamille apellido apellidos cognome sobrenome achternaam efternamn"),
    FULL_NAME("fullname name displayname sortablename student pupil learner students pupils names"
            + " nom nombre nome naam schuler eleve alumno"),
    USERNAME("username sisloginid loginid login loginname user userprincipalname"
            + " benutzername identifiant usuario gebruikersnaam"),
    EMAIL("email emailaddress mail primaryemail schoolemail emailadresse courriel correo correoelectronico"),
    ROLE("role role1 usertype rolle rol"),
    STATUS("status enrollmentstatus enrolmentstatus"),
    ENABLED("enableduser enabled active");

    private static final Pattern ASIDE = Pattern.compile("[(\\[].*[)\\]]");
    private static final Pattern WHOSE = Pattern.compile("^(student|pupil|learner)");

    private final String headings;

    RosterColumn(String headings) {
        this.headings = headings;
    }

    /** The columns that a row would name if it were the headings, each with its index. */
    static Map<RosterColumn, Integer> namedBy(List<String> cells) {
        List<String> keys = cells.stream()
                .map(cell -> NameRules.plain(ASIDE.matcher(cell).replaceAll("")).replace(" ", ""))
                .toList();
        var columns = new EnumMap<RosterColumn, Integer>(RosterColumn.class);
        for (RosterColumn column : values()) {
            Arrays.stream(column.headings.split(" "))
                    .flatMapToInt(heading -> IntStream.range(0, keys.size()).filter(i -> means(keys.get(i), heading)))
                    .findFirst()
                    .ifPresent(index -> columns.put(column, index));
        }
        // Beside "Vorname", "Name" is the surname. Beside "Apellidos", "Nombre" is the first name.
        if (columns.containsKey(FULL_NAME) && columns.containsKey(FIRST_NAME) != columns.containsKey(LAST_NAME)) {
            columns.put(columns.containsKey(FIRST_NAME) ? LAST_NAME : FIRST_NAME, columns.remove(FULL_NAME));
        } else if (columns.containsKey(FIRST_NAME)) {
            columns.remove(FULL_NAME);
        }
        return columns;
    }

    /** Whether these columns are enough to tell who a row is about. */
    static boolean identify(Set<RosterColumn> columns) {
        return !Collections.disjoint(columns, Set.of(FIRST_NAME, LAST_NAME, FULL_NAME, USERNAME, EMAIL));
    }

    private static boolean means(String key, String heading) {
        return key.equals(heading) || WHOSE.matcher(key).replaceFirst("").equals(heading);
    }
}
