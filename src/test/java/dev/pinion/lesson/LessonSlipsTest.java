package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Slips that Markdown reads without complaint. In each text ¶ is a line break, § is a question's YAML, » is the same
 * indented, and ¤ is another question's on one line.
 */
class LessonSlipsTest {
    private static final String ANSWER = "4271";
    private static final String QUESTION = "id: q¶type: number¶ask: How many?¶answer: " + ANSWER;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ---¶title:Timing¶---¶Text                      | 2 | a colon and a space
            ---¶title Timing¶order: 2¶---¶Text             | 2 | a colon and a space
            ---¶Title Timing¶---¶Text                      | 2 | a colon and a space
            ---¶title = Timing¶¶order: 2¶---¶Text          | 2 | a colon and a space
            ---¶title：Timing¶---¶Text                     | 2 | a colon and a space
            ---¶ title: Timing¶---¶Text                    | 2 | a colon and a space
            ---¶- title: Timing¶---¶Text                   | 2 | a colon and a space
            ---¶# Note¶¶layout:post¶---¶Text               | 4 | a colon and a space
            ---¶Oops¶id: timing¶---¶Text                   | 2 | a colon and a space
            ---¶title:Timing¶¶Text                         | 2 | a colon and a space
            ---¶layout: post¶gating:open¶---¶Text          | 3 | a colon and a space
            ---¶titel: Timing¶---¶Text                     | 2 | did you mean 'title'
            ---¶itle: Timing¶---¶Text                      | 2 | did you mean 'title'
            ---¶Id: timing¶---¶Text                        | 2 | did you mean 'id'
            ---¶title: T¶di: timing¶---¶Text               | 3 | did you mean 'id'
            ---¶author: Ann¶ id: timing¶---¶Text           | 3 | remove the spaces
            ---¶tags:¶  - a¶  gating: open¶---¶Text        | 4 | remove the spaces
            --¶title: Timing¶---¶Text                      | 2 | must open the file
            ----¶title: Timing¶----¶Text                   | 2 | must open the file
            —¶title: Timing¶—¶Text                         | 2 | must open the file
            ---title: Timing¶---¶Text                      | 1 | must open the file
            title: Timing¶---¶Text                         | 1 | must open the file
            Hello¶¶---¶id: timing¶tags:¶- a¶---¶Text       | 4 | must open the file
            ![](a.png)---¶id: timing¶---¶Text              | 2 | must open the file
            ---¶layout: post¶--¶Text¶¶---¶More             | 3 | still open
            ---¶layout: post¶¶Lost text¶¶---¶More          | 4 | still open
            ---¶layout: post¶¶## Lost¶¶- a¶¶---¶More       | 4 | still open
            ¶  ¶¶                                          | 1 | empty
            ¶\u3000\u200B¶                                 | 1 | empty
            ---¶title: Timing¶---¶¶                        | 1 | empty
            '#¶'                                           | 1 | empty
            <!-- To do -->¶---                             | 1 | empty
            <<<<<<< HEAD¶Mine¶=======¶Theirs¶>>>>>>> main  | 1 | conflict marker
            Text¶¶<<<<<<<<< Temporary merge branch 1¶Mine  | 3 | conflict marker
            - Mine¶¶>>>>>>>>> Temporary merge branch 2     | 3 | conflict marker
            1. One¶   <<<<<<< HEAD¶   Mine                 | 2 | conflict marker
            - Mine¶>>>>>>> main                            | 2 | conflict marker
            'Mine¶||||||| base¶Theirs'                     | 2 | conflict marker
            Mine¶¶=======¶Theirs                           | 3 | conflict marker
            ---¶tags: a¶<<<<<<< HEAD¶---¶Text              | 3 | conflict marker
            $$¶<<<<<<< HEAD¶x¶$$                           | 2 | conflict marker
            ```js¶<<<<<<< HEAD¶```¶>>>>>>> main            | 4 | conflict marker
            """)
    void aSlipIsAnErrorThatAStoredRevisionOpensInSpiteOf(String markdown, int line, String message) {
        assertRefused(markdown, line, message);
        assertThat(TestLesson.stored(expand(markdown)).result()).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ```qestion¶§¶```                                | 1 | not ```qestion
            ```Questions¶§¶```                              | 1 | not ```Questions
            ~~~ question:¶§¶~~~                             | 1 | not ```question:
            ```{question}¶§¶```                             | 1 | not ```{question}
            ```yaml question¶§¶```                          | 1 | not ```yaml question
            ```quiz¶§¶```                                   | 1 | not ```quiz
            ```¶§¶```                                       | 1 | with ```yaml to show it
            ```scen¶duration: 4271¶```                      | 1 | open it with ```scene
            ```sence¶solution: {set: {v: 4271}}¶```         | 1 | open it with ```scene
            > ```qestion¶> answer: 4271¶> ```               | 1 | not ```qestion
            A[^n]¶¶[^n]: ```qestion¶    answer: 4271        | 3 | not ```qestion
            Text¶¶    ```question¶    answer: 4271¶    ```  | 3 | indent it less
            Text¶    ```qestion¶    answer: 4271¶    ```    | 2 | indent it less
            <details>¶```question¶id: q¶¶answer: 4271¶```   | 2 | put a blank line
            ```js¶let x¶¶```question¶§¶```                  | 4 | close the fence above
            ´´´question¶options:¶- 4271¶´´´                 | 1 | three backticks
            ``question¶§¶```                                | 1 | three backticks
            Try this: ```question¶§¶```                     | 1 | between a line of ```question
            ```¶»¶```                                       | 1 | with ```yaml to show it
            ```quiz¶»¶```                                   | 1 | not ```quiz
            ```frage¶»¶```                                  | 1 | not ```frage
            Text¶¶»                                         | 3 | between a line of ```question
            ```question {ask: How many, answer: 4271}```    | 1 | between a line of ```question
            So: ```question ask: How many? answer: 4271```  | 1 | between a line of ```question
            ```¶duration: 4271¶parts:¶  a: {type: box}¶```  | 1 | open it with ```scene
            ```question¶¤¶```¶explain: It is 4271           | 4 | move it above
            ```question¶¤¶```¶¶hints:¶- It is 4271          | 5 | move it above
            ```scene¶{}¶```¶solution: {set: {v: 4271}}      | 4 | move it above
            ::: question¶§¶:::                              | 2 | between a line of ```question
            """)
    void aFenceThatMissesIsAnErrorAndAStoredRevisionHidesItsAnswer(String markdown, int line, String message) {
        assertRefused(markdown, line, message);
        assertThat(LessonPage.html(TestLesson.stored(expand(markdown)).lesson(), 0))
                .contains("This part is left out")
                .doesNotContain(ANSWER);
    }

    @Test
    void aStoredRevisionKeepsTheProseBelowAStrayQuestion() {
        assertThat(TestLesson.stored(expand("§¶¶Read on.")).html()).contains("Read on.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---¶older: /first¶---¶Text",
                "---¶gatign: open¶---¶Text",
                "---¶ID: 12¶post_type: page¶---¶Text",
                "Text¶¶=======¶¶More"
            })
    void whatMayBeMeantDrawsOnlyAWarning(String markdown) {
        assertThat(TestLesson.of(expand(markdown)).onlyMessage()).contains(": warning: ");
    }

    @Test
    void markersAreNamedInsideAFenceOfOurOwn() {
        assertRefused("```question¶§¶<<<<<<< HEAD¶unit: m¶=======¶unit: s¶>>>>>>> main¶```", 6, "conflict marker");
    }

    @Test
    void aStoredRevisionKeepsTheStepsThatItWasServedWith() {
        assertThat(TestLesson.stored(expand("---¶id:x¶---¶Text¶## Last")).stepIds())
                .containsExactly("intro", "id-x", "last");
        assertThat(TestLesson.stored(expand("```qestion¶§¶```¶## Last")).stepIds())
                .containsExactly("intro", "last");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Only a title",
                "Take these in¶order: one, then two.",
                "```js¶{parts: [], goals: []}¶```",
                "---¶Just text.¶¶---¶More.",
                "---¶A heading¶---¶Text",
                "---¶https://example.org¶---¶Text",
                "Order: first things first¶---¶Text",
                "Timing¶=======¶¶Text¶¶---¶¶More",
                "---¶rating: 5¶uid: a¶formats: [pdf]¶¶## Search¶tags:¶- a¶title: T¶Title: T¶title-slide: no¶---¶Text",
                "```diff¶<<<<<<< HEAD¶a¶=======¶b¶>>>>>>> main¶```",
                "<pre>¶<<<<<<< HEAD¶</pre>¶¶Git writes `<<<<<<< HEAD`.",
                "|a|b|c|d|e|f|¶|-|-|-|-|-|-|¶|||||||",
                "```scheme¶(car x)¶```¶```screen¶$ ls¶```¶```equation¶F = ma¶```¶```lucene¶title: gears¶```",
                "```js scene¶const scene = {parts: [], goals: []}¶```",
                "```yaml¶§¶```",
                "````markdown¶```question¶§¶```¶````",
                "Text¶¶<!--¶```question¶§¶```¶-->",
                "```Question¶§¶```",
                "::: question¶Why?¶:::",
                "given: a mass of 2 kg¶solution: 4 J",
                "goals: see why it tips¶parts: a plank and a brick",
                "goals:¶- see why it tips¶¶parts:¶- a plank",
                "```scene¶duration: 1¶```¶goals: see why it tips",
                "ask: why does it tip?¶answer: torque.",
                "```question¶¤¶```¶¶explain: why it tips, in your own words.",
                "````¶```question¶§¶```¶````",
                "~~~¶## Step¶¶```question¶§¶```¶~~~",
                "Write `` ```question {ask: Why?}``` `` or `scene: 2`.",
                "```lua¶goals:add(g)¶parts:clear()¶```",
                "```ruby¶Quiz.new(¶  id: 1,¶  type: :number,¶  ask: text,¶  answer: 4¶)¶```",
                "```go¶{id: 1, ask: text, answer: 4}¶```",
                "```¶goals: 2¶controls: mouse¶```",
                "Git writes:¶¶    <<<<<<< HEAD¶    a¶    =======",
                "<<<<<<<<<<<< Read this >>>>>>>>>>>>",
                "---¶title: T¶¶## For the site¶¶layout: post¶cover image: a.png¶---¶Text",
                "---¶author:¶  id: 7¶  title: Dr¶about: |¶  order: first¶---¶Text",
                "---¶¶note: bring a ruler.",
                "---¶¶order matters here.",
                "Text¶¶---¶¶summary: it tips.",
            })
    void whatOnlyLooksLikeASlipPasses(String markdown) {
        assertThat(TestLesson.of(expand(markdown)).messages()).isEmpty();
    }

    private static void assertRefused(String markdown, int line, String message) {
        TestLesson reading = TestLesson.of(expand(markdown));
        assertThat(reading.result()).isEmpty();
        assertThat(reading.messages())
                .filteredOn(found -> found.contains(": error: "))
                .first()
                .asString()
                .startsWith("a.md:" + line + ":")
                .contains(message);
    }

    private static String expand(String markdown) {
        return markdown.replace("§", QUESTION)
                .replace("»", "    " + QUESTION.replace("¶", "¶    "))
                .replace("¤", "{id: q, type: number, ask: Why, answer: 1}")
                .replace('¶', '\n');
    }
}
