package dev.deckle.studio.export.windows;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Lays resources out as a tree of kinds, numbers and languages, with the content after it. */
final class ResourceSection {
  private static final int TABLE = 16;
  private static final int ENTRY = 8;
  private static final int LEAF = 16;
  private static final int TO_TABLE = 0x8000_0000;

  private final ByteBuffer bytes;
  private final int address;
  private int used;

  private ResourceSection(List<Resource> resources, int address) {
    this.address = address;
    int mostEach = 2 * TABLE + 3 * ENTRY + LEAF + Long.BYTES;
    bytes =
        Resource.buffer(
            TABLE + resources.stream().mapToInt(each -> mostEach + each.content().length).sum());
  }

  /**
   * @param address where the section lies once the program is loaded
   */
  static byte[] of(List<Resource> resources, int address) {
    return new ResourceSection(resources, address).write(resources);
  }

  private byte[] write(List<Resource> resources) {
    // Windows searches each table by halves, so they must be in order.
    Map<Resource.Kind, List<Resource>> kinds =
        resources.stream()
            .sorted(Comparator.comparingInt(Resource::number))
            .collect(Collectors.groupingBy(Resource::kind, TreeMap::new, Collectors.toList()));
    Map<Integer, Resource> leaves = new LinkedHashMap<>();
    int root = table(kinds.size());
    int row = 0;
    for (Map.Entry<Resource.Kind, List<Resource>> kind : kinds.entrySet()) {
      List<Resource> alike = kind.getValue();
      int numbers = table(alike.size());
      point(root, row++, kind.getKey().code, numbers | TO_TABLE);
      for (int i = 0; i < alike.size(); i++) {
        int languages = table(1);
        point(numbers, i, alike.get(i).number(), languages | TO_TABLE);
        int leaf = take(LEAF);
        point(languages, 0, Resource.LANGUAGE, leaf);
        leaves.put(leaf, alike.get(i));
      }
    }
    leaves.forEach(
        (leaf, resource) -> {
          byte[] content = resource.content();
          int at = take(content.length);
          bytes.put(at, content).putInt(leaf, address + at).putInt(leaf + 4, content.length);
        });
    return Resource.bytes(bytes, used);
  }

  private int table(int rows) {
    int at = take(TABLE + rows * ENTRY);
    bytes.putShort(at + TABLE - 2, (short) rows);
    return at;
  }

  private void point(int table, int row, int key, int to) {
    bytes.putInt(table + TABLE + row * ENTRY, key).putInt(table + TABLE + row * ENTRY + 4, to);
  }

  private int take(int size) {
    int at = used;
    used += Resource.roundUp(size, Long.BYTES);
    return at;
  }
}
