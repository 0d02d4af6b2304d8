package dev.deckle.shared.merge;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Part;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A project with two people's changes in it, and the values that they both changed. */
public record Merge(Project project, List<Conflict> conflicts) {
  /** A part and its file. */
  private record Filed(String file, Part part) {}

  /**
   * Merges what {@code mine} and {@code theirs} have each made of {@code base}.
   *
   * @param keptMine the conflicts that mine wins; theirs wins the rest
   */
  public static Merge of(Project base, Project mine, Project theirs, Set<Conflict.Spot> keptMine) {
    ValueMerge values = new ValueMerge(new Wording(List.of(mine, theirs, base)), keptMine);
    Map<Object, Filed> baseParts = byIdentity(base);
    Map<Object, Filed> myParts = byIdentity(mine);
    Map<Object, Filed> theirParts = byIdentity(theirs);
    Set<Object> keys = new LinkedHashSet<>(theirParts.keySet());
    keys.addAll(myParts.keySet());
    Map<String, Part> merged = new TreeMap<>();
    Map<String, Asset> onlyMine = new TreeMap<>();
    for (Object key : keys) {
      Filed old = baseParts.get(key);
      Filed my = myParts.get(key);
      Filed their = theirParts.get(key);
      Filed either = their != null ? their : requireNonNull(my);
      if (their == null && old != null && theirs.unreadable().contains(old.file)) {
        // Damaged is not deleted: my changes wait for the file to be mended.
        if (!either.part.equals(old.part)) {
          merged.put(old.file, either.part);
        }
        continue;
      }
      Object part =
          values.of(
              Trail.from(key, Wording.heading(either.part)),
              new FieldType.Group(either.part.getClass()),
              partOf(old),
              partOf(my),
              partOf(their));
      if (their == null && part instanceof Asset asset) {
        onlyMine.put(either.file, asset);
      } else if (part != null) {
        merged.put(either.file, (Part) part);
      }
    }
    return new Merge(filed(new Project(merged, theirs.unreadable()), onlyMine), values.conflicts());
  }

  /** An asset is known by its id, so that it is followed when its file is renamed. */
  private static Map<Object, Filed> byIdentity(Project project) {
    Map<Object, Filed> parts = new LinkedHashMap<>();
    project
        .parts()
        .forEach(
            (file, part) ->
                parts.put(
                    part instanceof Asset asset && !parts.containsKey(asset.id())
                        ? asset.id()
                        : file,
                    new Filed(file, part)));
    return parts;
  }

  private static @Nullable Part partOf(@Nullable Filed filed) {
    return filed == null ? null : filed.part;
  }

  /** Where both sides made an asset of one name, theirs is on disk already, so mine gives way. */
  private static Project filed(Project rest, Map<String, Asset> onlyMine) {
    Map<String, Part> parts = new TreeMap<>(rest.parts());
    onlyMine.forEach(
        (file, asset) -> {
          if (isFree(file, rest)) {
            parts.put(file, asset);
          }
        });
    Project project = new Project(parts, rest.unreadable());
    for (Map.Entry<String, Asset> entry : onlyMine.entrySet()) {
      if (!isFree(entry.getKey(), rest)) {
        String file = project.freeFileFor(entry.getValue());
        project = project.with(file, movedTo(file, entry.getValue()));
      }
    }
    return project;
  }

  private static boolean isFree(String file, Project project) {
    return project.isFree(file) && !Layout.isTaken(file, project.unreadable());
  }

  private static Part movedTo(String file, Asset asset) {
    if (!(asset instanceof FileAsset filed)) {
      return asset;
    }
    String ending = filed.file().path().replaceFirst(".*\\.", "");
    return FileAsset.withFile(
        filed, new FileRef(Layout.withEnding(file, ending), filed.file().hash()));
  }
}
