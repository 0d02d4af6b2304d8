#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_Picture;

in vec2 place;

void main() {
    gl_FragColor = texture(m_Picture, vec2(place.x, 1.0 - place.y));
}
