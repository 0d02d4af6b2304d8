package dev.deckle.studio.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.schema.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** A command's result, as lines for people and as one JSON object for scripts. */
final class Report {
  private final ObjectNode json = JsonNodeFactory.instance.objectNode();
  private final List<String> lines = new ArrayList<>();
  private boolean failed;

  ObjectNode json() {
    return json;
  }

  Report say(String line) {
    lines.add(line);
    return this;
  }

  Report failIf(boolean condition) {
    failed |= condition;
    return this;
  }

  Report problems(List<Problem> problems) {
    ArrayNode list = json.putArray("problems");
    for (Problem problem : problems) {
      String severity = Words.key(problem.severity());
      list.addObject()
          .put("severity", severity)
          .put("file", problem.place().file())
          .put("place", problem.place().within())
          .put("message", problem.message());
      say(severity + ": " + problem).failIf(problem.isError());
    }
    return this;
  }

  /** Returns the exit code. */
  int print(PrintWriter out, boolean asJson) {
    if (asJson) {
      out.print(new String(JsonText.print(json), UTF_8));
    } else {
      lines.forEach(out::println);
    }
    out.flush();
    return failed ? 1 : 0;
  }

  /** Someone else's text, which must not break the line or steer the terminal. */
  static String oneLine(String text) {
    return text.replace('\n', '↵').replaceAll("\\p{Cc}", " ");
  }
}
