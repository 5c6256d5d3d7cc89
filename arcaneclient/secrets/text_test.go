package secrets

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var marked = regexp.MustCompile(`(?s)«(.*?)»`)

// split turns a case, whose secrets are between « and », into the input and the right output.
func split(c string) (input, want string) {
	return marked.ReplaceAllString(c, "$1"), marked.ReplaceAllString(c, Mask)
}

const (
	keyLine  = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
	beginKey = "-----BEGIN " + "PRIVATE KEY-----"
	endKey   = "-----END PRIVATE KEY-----"
	filler   = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
)

var textCases = map[string][]string{
	"dotenv": {
		"TZ=UTC\nDB_PASSWORD=«hunter2»\nPUID=1000\n",
		"\uFEFFDB_PASS=«two words»\r\nexport API_KEY=«abc» # rotate yearly\r\n",
		"SMTP_PASSWORD=«abcd efgh ijkl mnop»",
		"DB_PASSWORD=«a#b;c,d&e)»",
		"DB_PASSWORD=«#hash»",
		"DB_PASSWORD = «spaced»",
		"DB_PASSWORD= «spaced»",
		"DB_PASSWORD=«1234»",
		"DB_PASSWORD=«password»",
		"DB_PASSWORD=«$ecret1»",
		"DB_PASSWORD=«=abc=»",
		`DB_PASSWORD="«a \" b # c»" # note`,
		`DB_PASSWORD='«it'\''s»'`,
		`DB_PASSWORD="«ends in \\»" # note`,
		"TOKEN=\"«first»\n«second»\"\nTZ=UTC",
		"A_PASS=\"«open»\nTZ=UTC",
		"# OLD_PASSWORD=«was here»\n#API_TOKEN=«x1»",
		"-DB_PASSWORD=«old one»\n+DB_PASSWORD=«new one»",
		"./.env:DB_PASS=«two words»",
		"AWS_SECRET_ACCESS_KEY=«/Jalr/K7MDENG+bPxRfiCY»",
		"DB_PASSWORD=\nAPI_KEY=\"\"\nTOKEN=''\nSECRET= # fill in\nTZ=UTC",
		"DB_PASSWORD_FILE=/run/secrets/db\nTLS_KEY=/certs/tls.key\nPWD=/app\nOLDPWD=/",
		"MYSQL_ALLOW_EMPTY_PASSWORD=yes\nMAX_TOKENS=4096\nAUTH=ldap\nTOKEN_TTL=15m",
		"A_PASS=${B}\nB_PASS=$DB_PASSWORD\nC_PASS=${C:?must be set}\nD_PASS=\"$(cat /run/secrets/d)\"",
		"A_PASS=${B:-«fallback»}\nB_PASS=${B:-${C:-«deep»}}\nX=${DB_PASSWORD-«other»}",
		"A_PASS=«${B}suffix»",
		"SSH_KEY=ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0 ci-bot",
		"TZ=UTC\x00DB_PASS=«a b»\x00HOME=/root",
	},
	"yaml": {
		"environment:\n  POSTGRES_PASSWORD: «correct horse» # why\n  TZ: UTC\n",
		"environment:\n  - DB_PASSWORD=«a b»\n  - \"API_KEY=«c d»\"\n  - 'TOKEN=«e»'\n  - SECRET\n  - \"PASS=\"\n  - TZ=UTC",
		"  password: '«it''s»'\n  \"api_key\": \"«x»\"",
		"  password: «invalid»",
		"secret: «my long phrase»\npassword: «the quick fox»",
		"  TOKEN: ${{ secrets.TOKEN }}",
		"  secret: |\n    «one»\n\n    «two: 2»\n  next: 1",
		"  secret: >-\r\n    «one»\r\n  next: 1",
		"  password:\n    «on the next line»\n  user: app",
		"  password: «folded»\n    «over lines»\n  user: app",
		"api_keys:\n  - «one»\n  - \"«two»\"\nport: 80",
		"api_keys: [«one», '«two»']",
		"environment: {DB_PASSWORD: «a b», TZ: UTC, TOKEN: «c»}",
		"environment: [DB_PASSWORD=«a», TZ=UTC]",
		`environment: ["DB_PASSWORD=«a b»", "TZ=UTC"]`,
		"  DB_PASSWORD: ${DB_PASSWORD:-«dev pass»}\n  TOKEN: ${TOKEN}\n  PORT: ${PORT:-80}",
		"  DB_PASSWORD: &pw «hunter2»\n  OTHER_PASSWORD: *pw\n  password: !secret db",
		"- name: DB_PASSWORD\n  value: «a b»\n- name: TZ\n  value: UTC",
		"secrets:\n  db_password:\n    file: ./db.txt\n  api_key: {external: true}\n  token:\n    environment: TOKEN",
		"    secrets:\n      - db_password\n      - source: api_key\n    secrets: [db_password]",
		"services:\n  auth:\n    image: ghcr.io/x/token:1.2\n    volumes:\n      - /etc/passwd:/etc/passwd:ro\n      - secrets:/data\n      - ./keys:/keys",
		"command:\n  - redis-server\n  - --requirepass\n  - «a b»\n  - --port\n  - \"6379\"",
		"command: [redis-server, --requirepass, «x», --port, 1]",
		`command: ["redis-server", "--requirepass", «x»]`,
		`test: ['CMD', 'redis-cli', '-a', '«x»', 'ping']`,
		`test: ["CMD", "mysqladmin", "ping", "-p«x»"]`,
		`test: mysqladmin ping -p$$MYSQL_ROOT_PASSWORD`,
		`- "traefik.http.middlewares.a.basicauth.users=admin:«$$apr1$$H6uskkkW$$IgXLP6ewTrSuBkTrqE8wj/»,ops:«$2y$05$abcdefghijklmnopqrstuv»"`,
		"- traefik.http.routers.password-manager.tls.certresolver=le\n- traefik.http.routers.auth.service=api@internal",
	},
	"other configuration": {
		"[db]\npassword = «a b»\nuser = app\n; token = «old»",
		"secret = \"\"\"\n«one»\n\"\"\"\nport = 1",
		"[Interface]\nPrivateKey = «yAnz5TF+lXXJte14tji3zlMNq+hd2rYUIgJBgB3fBmk=»\nPublicKey = xTIBA5rboUvnH4htodjb6e697QjLERt1NAB4mZqp8Dg=",
		"<Config><Port>8989</Port><ApiKey>«abc»</ApiKey><Password><![CDATA[«a<b»]]></Password></Config>",
		`<add key="DbPassword" value="«a b»"/><user name="app" password="«c»"/>`,
		`define('DB_PASSWORD', '«x»'); $c = ['dbpassword' => '«y»']; $cfg['secret'] = '«z»';`,
		"requirepass «foobared»\nport 6379",
		"ENV DB_PASSWORD «a b»\nARG TOKEN=«c»",
		"CREATE USER app WITH PASSWORD '«x»'; CREATE USER b IDENTIFIED BY '«y»';",
		"Server=db;User Id=sa;Password=«a b»;Encrypt=true",
		"Driver=x;UID=sa;PWD=«abc»;",
		"host=db password=«abc» dbname=app",
		"//registry.example/:_authToken=«abc»",
	},
	"JSON in text": {
		`body {"user":"app","password":"«a \" b»","n":1} sent`,
		`{"user":"app","password":"«cut of»`,
		`msg="{\"password\":\"«a b»\",\"user\":\"app\"}" level=info`,
		`{"msg":"DB_PASSWORD=«x»\nTZ=UTC","body":"{\"token\":\"«y»\"}"}`,
		`  "password": "«x»",`,
		`  "DB_PASSWORD=«a b»",`,
		`{'password': '«x»', 'user': 'app'}`,
		`{"password": «bare», "user": "app"}`,
		`{User:app Password:«x» Port:1}`,
	},
	"URLs": {
		"DATABASE_URL=postgres://app:«s3cret»@db:5432/app?sslmode=disable",
		"redis://:«p@ss»@cache:6379 amqp://u:«a/b#c?d»@mq/",
		"postgres://${USER:-app}:${DB_PASSWORD}@db postgres://app:${PW:-«dev»}@db",
		"postgres://app:«12/34x»@db/app",
		"TUNNEL=«eyJhIjoiMTIzIiwidCI6IjQ1NiIsInMiOiJhYmMifQ==»",
		"a://u:«x»@h1,b://u:«y»@h2",
		"https://«0123456789abcdef0a1b2c3d4e5f»@sentry.example/1",
		"ssh://git@example.com:22/repo https://example.com:8443/@user http://[::1]:80/a@b docker://app@sha256:ab",
		"GET /api?user=a&api_key=«abc»&page=2 HTTP/1.1",
		"https://maps.example/?key=«abc»&sig=«d»",
		"GET /go?next=https%3A%2F%2Fu%3A«pw»%40host%2F&b=1",
		"app:«s3cret»@tcp(db:3306)/app mysql://app:«x»@tcp(db)/app",
		"DB_DSN=app:«s3cret»@db/app",
		"https://discord.com/api/webhooks/1234567890/«abc-DEF_1»",
		"https://hooks.slack.com/services/«T000/B000/XXXX»",
		"ALERT_WEBHOOK_URL=https://chat.example/«in/abc»",
		"discord://«token@123» telegram://«1:abc@telegram»?chats=1 gotify://push.example/«Abc»",
		"https://api.telegram.org/bot123456789:«AA" + filler + "»/sendMessage",
		"POST /api/webhooks/trigger/«anything» and /api/webhooks/trigger/{token}",
	},
	"command lines": {
		"redis-server --requirepass «x» --port 6379",
		"app --password=«x» --token '«a b»' -api-key «y» --user app",
		"mysql -h mysql -uroot -p«x» app; mysql -p app",
		"app --password «-starts1» --token -v",
		"mysqldump -p'«a b»' app",
		"curl -s -u admin:«x» https://example.com; curl --user 'a:«b c»'; curl -fsu a:«b»",
		"docker run -u 1000:1000 -p 80:80 -e DB_PASS=«x» -e \"TOKEN=«a b»\" -e TZ=UTC mysql",
		"docker run --name mysql -p3306:3306 mysql",
		"docker login -u ci-bot -p «x» registry.example",
		"sshpass -p «x» ssh -p 22 host",
		"PGPASSWORD=«x» psql -h db",
		"sh -c 'PGPASSWORD=«x» psql app'",
		"app \\\n  --password \\\n  «x» \\\n  --port 1",
		"docker login --password-stdin host; app --no-auth serve; app --password --verbose",
		"docker service create --secret db_password app",
		`curl -H "Authorization: Bearer «abc»" -H 'X-API-Key: «d»' https://example.com`,
		`curl -H "Authorization: Bearer ${TOKEN}" -b x`,
	},
	"headers and tokens": {
		"Authorization: Basic «dTpw»\r\nCookie: «a=b; c=d»\r\nAccept: */*",
		"Set-Cookie: «session=abc; Path=/»",
		"sent Bearer «abc123def456» upstream; Bearer token missing",
		"got «eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln».",
		"«arc_" + filler + "» «arc_wh_" + filler + "» arc_1a2b3c4d arc_wh_1a2b3c4d arc_meta_limit_percent_of_total",
		"docker swarm join --token «SWMTKN-1-abc-def» 10.0.0.1:2377 «SWMKEY-1-a+b/cdefgh»",
		"«ghp_" + filler + "» «AKIA" + "IOSFODNN7EXAMPLE» «sk-proj-" + filler + "» «xoxb-" + "12-34-abcdefgh»",
		"task-0123456789abcdef0123456789 sk-learn-model-server-production-2",
	},
	"private keys": {
		beginKey + "\n«" + keyLine + "»\n«Ab==»\n" + endKey + "\ndone",
		"  " + beginKey + "\r\n  «" + keyLine + "»\r\n  " + endKey,
		beginKey + "\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES,00\n\n«" + keyLine + "»\n«Ab»\n" + endKey,
		beginKey + "\n«" + keyLine + "»\n«MIIE»",
		beginKey + "\n«" + keyLine + "»\nserver is listening\nready",
		"the start is gone\n«" + keyLine + "»\n«Ab==»\n" + endKey,
		"cert " + beginKey + `\n«` + keyLine + `\nAb==»\n` + endKey + `\n ok`,
		"cert " + beginKey + `\n«` + keyLine + `\nAb»`,
		beginKey + " «" + keyLine + " Ab==» " + endKey,
		"-----BEGIN CERTIFICATE-----\n" + keyLine + "\n-----END CERTIFICATE-----",
	},
	"repeats": {
		"DB_PASSWORD=«plant96xyz»\nPG=«plant96xyz»\nCMD=init.sh app «plant96xyz»\nX=user:«plant96xyz»@db",
		"URL=http://svc/«plant96xyz»/x?p=«plant96xyz»\nADMIN_TOKEN=«plant96xyz»",
		"DB_PASS=«p@ss w0rd»\nX=http://svc/?p=«p%40ss+w0rd»",
		"DB_PASS=«sunshine»\nPG=«sunshine» and sunshines",
		"A_PASS=«plant96»\nB_PASS=«plant96xyz»\nC=«plant96» «plant96xyz» plant96x",
		"DB_PASS=«postgres»\nA=postgres\nB_PASS=«changeme»\nB=changeme\nC_PASS=«abc12»\nC=abc12",
		"DB_PASS=«nextcloud»\nDB_USER=nextcloud\nTITLE=nextcloud",
		"DB_PASS=«nextcloud»\nX=/var/www/nextcloud",
		"DB_PASS=«paperless»\nX=psql -U paperless",
		"URL=postgres://paperless1:«paperless1»@db\nX=paperless1",
		"services:\n  paperless1:\n    environment:\n      DB_PASS: «paperless1»",
	},
	"parse errors": {
		"failed to parse: [17:7] mapping key \"MODE\" already defined at [16:7]\n  15 |     «one»\n> 16 |   MODE: «a»\n         ^\n  17 |   PW:\n  18 |   - «two»\n  19 |   ",
		"[1:4] bad\r\n>  1 | a: «[b»\r\n",
		"[1:11] not found\n>  1 | services: [\n",
		"error[E0308]\n> 17 | let x = 1;\n  18 | 2 rows",
		"line 2: unterminated quoted value «\"abc»\nnext",
		`unexpected character "!" in variable name «"abc!def"»`,
		"You may need to escape any $ with another $.\n«pa${ss»",
		"a dash in variable name is not allowed",
	},
	"logs": {
		"Please use the following password to proceed: «plant86xyz»",
		"Please use the following password to proceed to installation:\n\n«0a1b2c3d4e»\n\nThis may also be found",
		"Generated admin password:\n«plant87xyz»\nready2go",
		"Generated admin password:\nlistening on port8080",
		"Enter password:\nretrying1",
		"wrong password for user: admin12",
		"secret: db-creds not found",
		"SENTRY_DSN=https://«plant22xyz»@o1.ingest.sentry.io/1",
		`FATAL: password authentication failed for user "app"`,
		"invalid token: expired",
		"token: expired",
		"auth: user logged in",
		"failed to refresh token: oauth2: cannot fetch token",
		"failed to read secret: bolt database is closed",
		"Access denied for user 'root'@'172.18.0.1' (using password: YES)",
		`secret "db_password" not found; DB_PASSWORD is not set; use --password to set it`,
		"dial tcp auth:9091: refused; open /run/secrets/token: no such file",
		"level=info key=users/42 code=500 token_type=access tokens=512",
		`failed to fetch token: Post "https://id.example/token": EOF; read secret: open /run/x: denied`,
		"Password changed",
		"Missing API key: OPENAI_API_KEY",
		"Your API key: «abc123»",
		"machine git.example login ci-bot password «p4ss»",
		"--- PASS: TestLogin (0.00s)",
		`read -p "Password: " answer; echo "ok"`,
		"level=info token=«abc» user=app",
		"token=«abc» user=app",
		"connecting (user=app, password=«abc», db=x)",
		"Generated admin password: «swordfish»",
		"GENERATED ROOT PASSWORD: «Xk3j9s»",
		"A temporary password is provided for this session: «hK7dPq2Ls»",
		"Your password is «Xk3j9s77»",
		"2027-01-01T00:00:00.1Z DB_PASS=«two words»",
		"web-1  | DB_PASS=«two words»",
		"\x1b[36mpassword\x1b[0m=\x1b[1m«abc»\x1b[0m user=app",
		"DB_P\x1b[31mASS\x1b[mWORD=«abc»",
	},
}

func TestText(t *testing.T) {
	m := New()
	for name, cases := range textCases {
		t.Run(name, func(t *testing.T) {
			for _, c := range cases {
				input, want := split(c)
				if got := m.Text(input); got != want {
					t.Errorf("Text(%q)\n got %q\nwant %q", input, got, want)
				}
				if spans := m.Spans(want); len(spans) > 0 {
					t.Errorf("Spans(%q) = %v in masked text", want, spans)
				}
			}
		})
	}
}

func TestLogLines(t *testing.T) {
	for name, c := range map[string]string{
		"a whole key":      "starting\n" + beginKey + "\n«" + keyLine + "»\n«Ab==»\n" + endKey + "\nready\ntoken=«x»",
		"with prefixes":    "web | " + beginKey + "\nweb | «" + keyLine + "»\nweb | «Ab==»\nweb | " + endKey,
		"another service":  beginKey + "\ndb is ready\n«" + keyLine + "»\n«Ab==»\n" + endKey,
		"the head cut off": "«" + keyLine + "»\n«Ab==»\n" + endKey + "\nready",
		"the tail cut off": beginKey + "\n«" + keyLine + "»\nserver is listening\nready",
		"in colour":        "\x1b[2m" + beginKey + "\n\x1b[2m«" + keyLine + "»\x1b[0m\n\x1b[2m«Ab==»\x1b[0m\n" + endKey,
		"announced":        "Generated admin password:\n\n«plant87xyz»\nready2go",
		"not handed over":  "Generated admin password:\nsee the file\nready2go",
		"a certificate":    "-----BEGIN CERTIFICATE-----\n" + keyLine + "\n-----END CERTIFICATE-----",
	} {
		input, want := split(c)
		lines, log := strings.Split(input, "\n"), New().NewLog()
		var single []string
		for _, line := range lines {
			single = append(single, log.Line(line))
		}
		for round := range 2 {
			New().Lines(lines)
			if diff := cmp.Diff(strings.Split(want, "\n"), lines); diff != "" {
				t.Errorf("%s, round %d (-want +got):\n%s", name, round, diff)
			}
		}
		if diff := cmp.Diff(lines, single); diff != "" {
			t.Errorf("%s (-Lines +Line):\n%s", name, diff)
		}
	}

	lines := []string{"ready to go", "Ab==", endKey}
	New().Lines(lines)
	if diff := cmp.Diff([]string{"ready to go", Mask, endKey}, lines); diff != "" {
		t.Errorf("only a key's last line (-want +got):\n%s", diff)
	}
}

func TestKnownValues(t *testing.T) {
	m := New("", "ab", "admin", "password", "swordfish", `p@ss w"rd<1`, "ARCANE_MASK")
	for _, c := range []string{
		"admin forgot about the password",
		"said «swordfish», not swordfishes",
		`x«p@ss w"rd<1»y «p%40ss+w%22rd%3C1» «p%40ss%20w%22rd%3C1» «p@ss w\"rd<1» «p@ss w\"rd\u003c1»`,
		"DB_PASS=«admin»",
	} {
		input, want := split(c)
		if got := m.Text(input); got != want || m.Text(got) != got {
			t.Errorf("Text(%q)\n got %q\nwant %q", input, got, want)
		}
	}
}
