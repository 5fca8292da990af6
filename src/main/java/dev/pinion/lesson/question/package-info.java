/** The types of question. Each is a record and its reader, and {@link dev.pinion.lesson.question.QuestionType} lists them. */
@NullMarked
package dev.pinion.lesson.question;

import org.jspecify.annotations.NullMarked;
