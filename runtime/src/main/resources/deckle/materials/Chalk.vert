#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"

in vec3 inPosition;
in vec4 inTexCoord;
in vec4 inColor;

out vec4 shape;
out vec4 ink;

void main() {
    shape = inTexCoord;
    ink = inColor;
    gl_Position = toClip(toWorld(inPosition));
}
