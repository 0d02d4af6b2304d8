#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_Picture;
// Left, bottom, right and top of what is shown, as shares of the picture.
uniform vec4 m_Part;

in vec2 place;

void main() {
    gl_FragColor = vec4(texture(m_Picture, mix(m_Part.xy, m_Part.zw, place)).rgb, 1.0);
}
