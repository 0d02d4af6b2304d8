package dev.deckle.shared.io;

import dev.deckle.shared.io.json.Leftovers;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.FileRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a project's folder held at one moment. Whoever makes one fills it in before sharing it. */
public final class Reading {
  Project project = Project.of(new Settings());

  /** Of the files. The project is always in today's. */
  int format = Format.CURRENT;

  /** Every JSON file and content file in the folder. */
  final SortedMap<String, Disk.Stamp> stamps = new TreeMap<>();

  /** The last good content of each JSON file, even of one that has since been damaged. */
  final SortedMap<String, PartFile> files = new TreeMap<>();

  /** Kept after a file is deleted, since undo may bring it back. */
  final Map<String, Leftovers> leftovers = new HashMap<>();

  /** The JSON files that saving leaves alone, and why. */
  final SortedMap<String, List<Problem>> damaged = new TreeMap<>();

  /** The hash of what each content file really holds, where it has been read. */
  final Map<String, String> hashes = new HashMap<>();

  final Map<FileRef, List<Problem>> damagedContent = new HashMap<>();

  Reading() {}

  Reading(Reading original) {
    project = original.project;
    format = original.format;
    stamps.putAll(original.stamps);
    files.putAll(original.files);
    leftovers.putAll(original.leftovers);
    damaged.putAll(original.damaged);
    hashes.putAll(original.hashes);
    damagedContent.putAll(original.damagedContent);
  }

  public Project project() {
    return project;
  }

  List<Problem> problems() {
    List<Problem> problems = new ArrayList<>();
    damaged.values().forEach(problems::addAll);
    files.values().forEach(file -> problems.addAll(file.warnings()));
    return problems;
  }
}
