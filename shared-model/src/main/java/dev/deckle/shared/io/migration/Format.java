package dev.deckle.shared.io.migration;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import java.util.List;

/** The version of the project format, which project.json states. */
public final class Format {
  /** The first turns format 1 into format 2, and so on. */
  private static final List<Migration> MIGRATIONS = List.of(new ClipsOnTracks());

  public static final int CURRENT = MIGRATIONS.size() + 1;
  public static final String FIELD = "format";

  private Format() {}

  /** Takes the version out of project.json's tree, and refuses one that cannot be read. */
  public static int takeFrom(ObjectNode settings) {
    JsonNode stated = settings.remove(FIELD);
    Place place = new Place(Layout.SETTINGS, "at /" + FIELD, null);
    if (stated == null || !stated.isInt() || stated.intValue() < 1) {
      throw new Refusal(
          place,
          "The format version is missing, or is not a whole number. It should read \"format\": "
              + CURRENT
              + ".");
    }
    if (stated.intValue() > CURRENT) {
      throw new Refusal(
          place,
          "This project has format "
              + stated
              + ", from a newer Deckle; this one reads up to format "
              + CURRENT
              + ". Update Deckle to open it. Nothing was changed.");
    }
    return stated.intValue();
  }

  /** Turns the tree of one file of a format into today's. */
  public static void migrate(int format, String file, ObjectNode json) {
    since(format).forEach(migration -> migration.apply(file, json));
  }

  public static List<String> changesSince(int format) {
    return since(format).stream().map(Migration::summary).toList();
  }

  private static List<Migration> since(int format) {
    return MIGRATIONS.subList(format - 1, MIGRATIONS.size());
  }

  /** The tree of project.json, with the version first. */
  public static ObjectNode stamped(ObjectNode settings) {
    return settings.objectNode().put(FIELD, CURRENT).setAll(settings);
  }
}
