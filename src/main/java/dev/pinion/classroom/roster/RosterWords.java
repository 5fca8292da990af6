package dev.pinion.classroom.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.account.NameRules;
import dev.pinion.source.Position;
import dev.pinion.source.Yaml;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;

/** The lists in {@code roster-words.yaml}, each with the words of every language. */
enum RosterWords {
    // Headings of columns.
    FIRST_NAME,
    LAST_NAME,
    SECOND_LAST_NAME,
    NAME_PREFIX,
    /** The whole name or, beside a column for one part of it, the other part. */
    NAME,
    USERNAME,
    EMAIL,
    ROLE,
    STATUS,
    ENABLED,
    /** Headings of a file that lists staff too. */
    DIRECTORY,
    /** Headings that look alike in Windows-1250 and 1252, in languages that are saved in the first. */
    CENTRAL_EUROPEAN,
    /** May stand before or after a heading without changing what it means. */
    QUALIFIER,

    /** A qualifier that makes a name second best, such as Preferred. */
    PREFERRED,
    /** A word of a {@link #NAME_PREFIX}, by which such a column is known under any heading. */
    PARTICLE,
    /** A role, a heading for names, and a qualifier. */
    STUDENT,
    /** Only a role. */
    STUDENT_ROLE,
    /** Any other role. */
    ADULT,
    /** Stands before an adult's name. */
    TITLE,
    /** The status of a student who is still there. */
    PRESENT,
    /** The status of one who is not. */
    GONE,
    /** In a column such as Enabled. */
    NEGATIVE,
    /** What a gradebook has in place of a name, on a row that is nobody's. */
    SUMMARY;

    private static final String FILE = "roster-words.yaml";
    private static final Map<RosterWords, Set<String>> KEYS = load();

    /** As in Teilnehmer/in, Schüler*innen, Alumno/a and Étudiant(e). */
    private static final Pattern SECOND_GENDER = Pattern.compile("(?<=\\p{L}) ?[/*:_·.(-]+\\p{L}{1,5}\\)?$");

    /** Best first. */
    Set<String> keys() {
        return KEYS.getOrDefault(this, Set.of());
    }

    boolean has(String text) {
        return keys().contains(key(text));
    }

    static boolean isStudentRole(String text) {
        List<String> roles = List.of(text.split(",", -1));
        return roles.stream().noneMatch(RosterWords::isAdultRole)
                && roles.stream()
                        .flatMap(role -> Stream.of(role, withoutSecondGender(role)))
                        .anyMatch(role -> STUDENT.has(role) || STUDENT_ROLE.has(role));
    }

    static boolean isAdultRole(String text) {
        return ADULT.has(text) || ADULT.has(withoutSecondGender(text));
    }

    /** A date may follow the word. */
    static boolean isGone(String status) {
        return GONE.has(status.replaceAll("\\d", ""));
    }

    private static String withoutSecondGender(String text) {
        var ending = SECOND_GENDER.matcher(text);
        return ending.find() && !ADULT.has(ending.group()) ? text.substring(0, ending.start()) : text;
    }

    static String key(String text) {
        return NameRules.plain(text).replace(" ", "");
    }

    private static Map<RosterWords, Set<String>> load() {
        var keys = new EnumMap<RosterWords, Set<String>>(RosterWords.class);
        try {
            String yaml = new ClassPathResource(FILE).getContentAsString(UTF_8);
            Yaml.parse(yaml, Position.startOf(FILE)).mapping().entries().values().stream()
                    .flatMap(language -> language.value().mapping().entries().values().stream())
                    .forEach(list -> Stream.of(list.value().text().split(","))
                            .map(RosterWords::key)
                            .forEach(keys.computeIfAbsent(named(list.key()), words -> new LinkedHashSet<>())::add));
            return keys;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static RosterWords named(String list) {
        return valueOf(list.toUpperCase(Locale.ROOT).replace(' ', '_'));
    }
}
