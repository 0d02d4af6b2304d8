#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
in vec4 inColor;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec3 paint;

void main() {
    vec4 world = toWorld(inPosition);
    position = world.xyz;
    // Uneven scale is baked into the meshes, so normals turn as points do.
    normal = TransformWorld(vec4(inNormal, 0.0)).xyz;
    uv = inTexCoord;
    paint = inColor.rgb;
    gl_Position = toClip(world);
}
