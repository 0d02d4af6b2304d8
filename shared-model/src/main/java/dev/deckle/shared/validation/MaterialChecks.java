package dev.deckle.shared.validation;

import dev.deckle.shared.material.ExtraTexture;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.schema.Words;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Checks that a material's extra textures can do what their names say. */
final class MaterialChecks {
  private MaterialChecks() {}

  static void check(Material material, Findings findings) {
    Set<String> names = new HashSet<>();
    for (ExtraTexture extra : material.extraTextures()) {
      String name = extra.name().strip();
      if (name.isEmpty()) {
        findings.warning(material, "An extra texture has no name. Give it one, or remove it.");
      } else if (!names.add(name.toLowerCase(Locale.ROOT))) {
        findings.warning(
            material,
            "Two extra textures are named "
                + Words.quoted(name)
                + ", and only the first counts. Rename or remove one.");
      }
    }
  }
}
