/** The types of question. Each class reads, marks and checks one type, and {@link dev.pinion.lesson.question.QuestionType} lists them. */
@NullMarked
package dev.pinion.lesson.question;

import org.jspecify.annotations.NullMarked;
