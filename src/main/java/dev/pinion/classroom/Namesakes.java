package dev.pinion.classroom;

import dev.pinion.account.Account;
import dev.pinion.account.NameRules;
import dev.pinion.account.Person;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Names for the people or classes of a list. One that is shared gets just enough after it to tell them apart. */
public final class Namesakes {
    private Namesakes() {}

    /** "Sam Hill", or "Sam Hill (sam.hill2)" */
    public static Function<Account, String> amongPeople(Collection<Person> people) {
        Function<Account, List<Account>> others =
                others(people.stream().map(Person::account).toList(), Account::displayName, Account::id);
        return account ->
                account.displayName() + (others.apply(account).isEmpty() ? "" : " (" + account.username() + ")");
    }

    /** "9b", or "9b (Tess Okafor)". Where the teacher's name does not settle it, the number in its address does. */
    public static Function<SchoolClass, String> amongClasses(Collection<SchoolClass> classes) {
        Function<SchoolClass, List<SchoolClass>> others = others(classes, SchoolClass::name, SchoolClass::id);
        return schoolClass -> {
            List<Boolean> sameTeacher = others.apply(schoolClass).stream()
                    .map(other -> other.teacherNames().equalsIgnoreCase(schoolClass.teacherNames()))
                    .toList();
            var details = new ArrayList<String>();
            if (sameTeacher.contains(false)) {
                details.add(schoolClass.teacherNames());
            }
            if (sameTeacher.contains(true)) {
                details.add("no. " + schoolClass.id());
            }
            return schoolClass.name() + (details.isEmpty() ? "" : " (" + String.join(", ", details) + ")");
        };
    }

    /** For each item, the others that have its name. */
    private static <T> Function<T, List<T>> others(Collection<T> all, Function<T, String> name, Function<T, Long> id) {
        Function<T, String> key = name.andThen(NameRules::fold);
        Map<String, List<T>> byName = all.stream().collect(Collectors.groupingBy(key));
        return item -> byName.getOrDefault(key.apply(item), List.of()).stream()
                .filter(other -> !id.apply(other).equals(id.apply(item)))
                .toList();
    }
}
