--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION USING MESSAGE = TG_TABLE_NAME || ' is append-only'; END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: absences; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.absences (
    player_id text NOT NULL,
    began_at bigint NOT NULL,
    until bigint NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    club_key integer NOT NULL,
    since bigint NOT NULL,
    up_to bigint NOT NULL,
    writes integer NOT NULL,
    saved_at bigint NOT NULL,
    totals text NOT NULL,
    history text NOT NULL
);


--
-- Name: club_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.club_games (
    game_key integer NOT NULL,
    club_key integer NOT NULL,
    game_id text NOT NULL,
    people text NOT NULL,
    ended_at bigint,
    result text
);


--
-- Name: clubs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.clubs (
    key integer NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    organiser text,
    rules text NOT NULL,
    turn_seconds integer NOT NULL,
    join_code text NOT NULL,
    request_digest bytea NOT NULL,
    idempotency_digest bytea
);


--
-- Name: clubs_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.clubs_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: clubs_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.clubs_key_seq OWNED BY public.clubs.key;


--
-- Name: codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.codes (
    digest bytea NOT NULL,
    player_id text NOT NULL,
    token_id text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: deal_secrets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deal_secrets (
    game_key integer NOT NULL,
    deal smallint NOT NULL,
    secret bytea NOT NULL
);


--
-- Name: declines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.declines (
    player_id text NOT NULL,
    host_id text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    game_key integer NOT NULL,
    version integer NOT NULL,
    at bigint NOT NULL,
    action text NOT NULL,
    hash bytea NOT NULL,
    details text,
    effects text
);


--
-- Name: feeds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feeds (
    player_id text NOT NULL,
    floor bigint NOT NULL,
    head bigint NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    key integer NOT NULL,
    id text NOT NULL,
    listed boolean NOT NULL,
    idempotency_digest bytea,
    request_digest bytea,
    stamp bigint NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    head bytea NOT NULL,
    turn smallint,
    due_at bigint,
    ruleset text DEFAULT 'sevens/1'::text NOT NULL,
    is_reserved boolean DEFAULT false NOT NULL
);


--
-- Name: games_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.games_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: games_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.games_key_seq OWNED BY public.games.key;


--
-- Name: heartbeat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.heartbeat (
    key smallint NOT NULL,
    at bigint NOT NULL
);


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    game_key integer NOT NULL,
    player_id text NOT NULL,
    seat smallint,
    is_barred boolean NOT NULL,
    from_stranger boolean NOT NULL,
    is_silenced boolean NOT NULL,
    at bigint NOT NULL
);


--
-- Name: members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.members (
    player_id text NOT NULL,
    game_key integer NOT NULL,
    status text NOT NULL,
    seat smallint,
    place smallint,
    penalty smallint,
    chips smallint,
    ended_at bigint DEFAULT '0'::bigint NOT NULL,
    resigned boolean,
    people smallint,
    seats smallint,
    deals smallint
);


--
-- Name: memberships; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.memberships (
    key integer NOT NULL,
    club_key integer NOT NULL,
    player_id text NOT NULL,
    joined_at bigint NOT NULL
);


--
-- Name: memberships_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.memberships_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: memberships_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.memberships_key_seq OWNED BY public.memberships.key;


--
-- Name: notices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notices (
    id text NOT NULL,
    player_id text NOT NULL,
    type text NOT NULL,
    at bigint NOT NULL,
    game_id text NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    written_at bigint NOT NULL,
    "position" bigint,
    still_at integer
);


--
-- Name: outages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outages (
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id text NOT NULL,
    player_id text NOT NULL,
    body text NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint NOT NULL,
    attempts smallint NOT NULL,
    turn_in integer
);


--
-- Name: plans; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.plans (
    game_key integer NOT NULL,
    player_id text NOT NULL,
    deal smallint NOT NULL,
    cards text NOT NULL,
    otherwise text NOT NULL,
    fallback text,
    every_deal boolean DEFAULT false NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL,
    erased boolean NOT NULL,
    is_banned boolean DEFAULT false NOT NULL
);


--
-- Name: probes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.probes (
    key smallint NOT NULL,
    filler bytea
);


--
-- Name: push_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_keys (
    key smallint NOT NULL,
    private_key bytea NOT NULL
);


--
-- Name: push_outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_outbox (
    id text NOT NULL,
    token_id text NOT NULL,
    body text NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint NOT NULL,
    attempts smallint NOT NULL,
    turn_in integer
);


--
-- Name: rematches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rematches (
    game_key integer NOT NULL,
    successor_key integer NOT NULL
);


--
-- Name: remedies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.remedies (
    key integer NOT NULL,
    subject text NOT NULL,
    kind text NOT NULL,
    reason text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: remedies_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.remedies_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: remedies_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.remedies_key_seq OWNED BY public.remedies.key;


--
-- Name: result_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.result_counts (
    club_key integer NOT NULL,
    writes integer NOT NULL
);


--
-- Name: rounds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rounds (
    club_key integer NOT NULL,
    number integer NOT NULL,
    games text NOT NULL,
    idempotency_digest bytea
);


--
-- Name: signing_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signing_keys (
    key integer NOT NULL,
    public_key text NOT NULL,
    created_at bigint NOT NULL,
    private_key bytea,
    is_generated boolean
);


--
-- Name: signing_keys_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.signing_keys_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: signing_keys_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.signing_keys_key_seq OWNED BY public.signing_keys.key;


--
-- Name: subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.subscriptions (
    token_id text NOT NULL,
    player_id text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    public_key text NOT NULL,
    site text NOT NULL,
    last_at bigint,
    last_status smallint,
    last_error text,
    paused_until bigint
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    key integer NOT NULL,
    id text NOT NULL,
    digest bytea,
    player_id text NOT NULL,
    label text NOT NULL,
    created_at bigint NOT NULL,
    scope text DEFAULT 'all'::text NOT NULL
);


--
-- Name: tokens_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.tokens_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: tokens_key_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.tokens_key_seq OWNED BY public.tokens.key;


--
-- Name: voids; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.voids (
    game_key integer NOT NULL,
    reason text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: webhooks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhooks (
    player_id text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    last_at bigint,
    last_status smallint,
    last_error text,
    disabled_at bigint,
    paused_until bigint,
    types text DEFAULT 'your_turn game_ended'::text NOT NULL,
    format text DEFAULT 'standard'::text NOT NULL,
    site text DEFAULT ''::text NOT NULL
);


--
-- Name: clubs key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.clubs ALTER COLUMN key SET DEFAULT nextval('public.clubs_key_seq'::regclass);


--
-- Name: games key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games ALTER COLUMN key SET DEFAULT nextval('public.games_key_seq'::regclass);


--
-- Name: memberships key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships ALTER COLUMN key SET DEFAULT nextval('public.memberships_key_seq'::regclass);


--
-- Name: remedies key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.remedies ALTER COLUMN key SET DEFAULT nextval('public.remedies_key_seq'::regclass);


--
-- Name: signing_keys key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys ALTER COLUMN key SET DEFAULT nextval('public.signing_keys_key_seq'::regclass);


--
-- Name: tokens key; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens ALTER COLUMN key SET DEFAULT nextval('public.tokens_key_seq'::regclass);


--
-- Data for Name: absences; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.absences VALUES
	('fn7r74p3iinq3qtc5ngrzoez', 1736985604823, 1737849600000);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0007');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: club_games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.club_games VALUES
	(9, 1, '7tkc6m6zpdbo2hjfwm74cjhw', 'hhoxjbojaz6brsi22rzau4i3 24drf6qoo6iieflgp625dmh5 ihbgibg4hauo5cmmzdz7lplt', 1736985602580, '[["hhoxjbojaz6brsi22rzau4i3", 1, 1.0, 0, 1], ["24drf6qoo6iieflgp625dmh5", 2, 0, 10, 1], ["ihbgibg4hauo5cmmzdz7lplt", 2, 0, 10, 1]]'),
	(10, 1, 'qek5bxkpyvgci2uq2rx4fu5w', 'hhoxjbojaz6brsi22rzau4i3 24drf6qoo6iieflgp625dmh5 ihbgibg4hauo5cmmzdz7lplt', 1736985602945, '[["hhoxjbojaz6brsi22rzau4i3", 3, 0, 16, 1], ["24drf6qoo6iieflgp625dmh5", 2, 0, 10, 1], ["ihbgibg4hauo5cmmzdz7lplt", 1, 1.0, 0, 1]]'),
	(12, 1, 'tk7x2xik6yrmbnkqftyfqfst', 'hhoxjbojaz6brsi22rzau4i3 ihbgibg4hauo5cmmzdz7lplt 24drf6qoo6iieflgp625dmh5', NULL, NULL),
	(13, 1, 'mrmevbhlj6gnjz4bqcf6idsz', 'hhoxjbojaz6brsi22rzau4i3 24drf6qoo6iieflgp625dmh5 ihbgibg4hauo5cmmzdz7lplt', NULL, NULL);


--
-- Data for Name: clubs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.clubs VALUES
	(1, 'kr4x432wqavwp4d4bbh6iws4', 'Thursdays 七', 'hhoxjbojaz6brsi22rzau4i3', '{"ruleset": "sevens/2", "deals": 1, "passes": null, "chips": [2, 0, -2], "seats": 3, "sevens": "held", "must_play": true, "tunnel": "off", "ends": "first"}', 259200, 'xqsqvkciizpqfbixlpodl67h', '\x902350ab9e20f5548f56ee58aacba97efbd66927cf80a709530cd6b320c29697', NULL);


--
-- Data for Name: codes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: deal_secrets; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deal_secrets VALUES
	(1, 1, '\x19c6ce5d4ee9491c5d72ed031bbcda46f69cc3f1ff085aea5ecc11beff4a37a2'),
	(1, 2, '\x9be39bdf5dd1e01a2f3c0fb4e337184b9f720d49cb5321d976077272f05fb33f'),
	(1, 3, '\xa999654681e28a96f8181129e9859da59235507ce4458bdab822441d954bbab1'),
	(2, 1, '\xf517785f589f984a6e7c2a4870e98054d4aaca6a23ff1a1a9d69c7b625a6e8e4'),
	(3, 1, '\xef302f386af411ebcc276c34aa436f81256660844dc85651bdaa204027cc1542'),
	(4, 1, '\xacda2c52576babda898ffcd36149f02bd7d4042de5e6d8fd69a0123365ca8a3b'),
	(5, 1, '\x0dddae318ff5832e6433f95bb5c300470e5d912bcf6d2c527ec16d983996f13a'),
	(6, 1, '\x02e96efff37b911f713eec66e778d52a38b5b30f2ef40b3e1883b45019e51828'),
	(6, 2, '\x6fdfaea9665befb0f16f2d366ba7811bd5181fadb3b7bf4cb8a52d625b5a7427'),
	(7, 1, '\xa96b8fdfa5ec1bb451a3159e48305e9541198b04d075335347f6d5533c14f5ea'),
	(7, 2, '\xc4af81196d8e6df0d0a277233e81029e861ebdd2b7dfdc42aba989a172f6b0fb'),
	(8, 1, '\xb3fb251daf9bbf26ca793cb2f89aef9b777c1380b89363a7afde9f89a1d7e0c0'),
	(8, 2, '\x041d5ddb0a4f1b6fc1523fe89df7f9d035534b80873131a2b6427da34a8246f1'),
	(8, 3, '\xad24a5a8a829657580e4e98ae9d4bcbaaeb84d598bf28148ad48c97e2477a1a4'),
	(9, 1, '\x8badfa3663fc843deaa661917be2c851731a8b2d60f33dd652c0705111fd2a0b'),
	(10, 1, '\x3d13e6df43d570fd2a876d9ebc5de1187e72d0e61719b700de755430fd21a7dc'),
	(11, 1, '\x9b6fc8a5897202a858f619e9b45b6a9f056681da6fc6662c3ba072a10c68f201'),
	(11, 2, '\xc9eb1844e9ec57709b9c9d01b3338f5831b28af4119309e4a3042b05f4819429'),
	(11, 3, '\xe54ed79b7f3afed193c278acd636e9958cd24d942a098e97d5aa5a17b0bb67b5'),
	(12, 1, '\x4f2ec1b9d51d12f805a81c90201987392611958b6dc187154d49a37105a00386'),
	(13, 1, '\xce76110a93787155c469d44ff7899115fcac7e3441fde050ac90fa84e0115d8c'),
	(14, 1, '\x87fb10f5b6f01119a86c9470ca6506bab068ac0a708696c644e32577fb3b4830'),
	(15, 1, '\xf0781ba80e0b0c7236b8cfd8edc82db77d9e1201795670f007d24dbdea077e52'),
	(15, 2, '\x19ce01e3421bc0a61319b2e1269983b4ccd8ecfb348ce2ce1e023c46918734f0'),
	(15, 3, '\x9345291329ffa7ed7d4ddc4beaa1f93639c452f0468922c142ce8a50bedb846d');


--
-- Data for Name: declines; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.declines VALUES
	('24drf6qoo6iieflgp625dmh5', 'qhqxdhtbknyhmtzdnalhst24', 1736985604865);


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES
	(1, 1, 1735689601546, 'C--', '\x954f23e65e6849eb949ee4059fdaadd8b140a6b6cdde4bea327bbb430085bc83', '{"commitments":["a1b5ddc3326397a76d59e17541c7d11bbfd80e47011cedf4dfaf1a269b645053","9d45bb5405fd90cbcad750b9f7308fcb19718b2fee7fb765f24c733400c11dab","bccff24b57551c0d2470024539d19cd9bb0fa451a2923d48ff72c6f5bae1f96f"],"game":"pcop2j7ahhzw3nazubeab2rq","host":"cq3srt54oicc33hjckowti3v","rules":{"chips":[3,1,-1,-3],"deals":3,"passes":3,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(1, 2, 1735689601563, 'J-0', '\x5e982149b3433601e9d5d86a4e2764ed61a09eec774e249f88c8f6509e28c72d', '{"bot":null,"entropy":"guest \"\\/<&","player":"x5gakbvascjr7outezfw2kye"}', NULL),
	(2, 1, 1735689601576, 'C--', '\x91bbd4635b4266af2ea9cc7e8829290248a95b02d3eeeebc903cadc244cb1153', '{"commitments":["f37f5540b86d122afac59e140966e34a77a364b255f0ac7f10947bbf86aa4676"],"game":"7nzcuamzdlpse6cgmvjvqwcv","host":"cq3srt54oicc33hjckowti3v","rules":{"chips":[3,1,-1,-3],"deals":1,"passes":3,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(2, 2, 1735689601576, 'J-1', '\x8152cbe5ffe9844d2c50ef7e9b95587a2d1761773e403c57b5203a2901be4203', '{"bot":"steady","entropy":"","player":null}', NULL),
	(2, 3, 1735689601576, 'J-2', '\xd772df31343553275d81e04497fe0bdd437aaf3b6c7dd2fe23e73e048a8978a8', '{"bot":"steady","entropy":"","player":null}', NULL),
	(2, 4, 1735689601576, 'J-3', '\xf43644a9f8c96727820f8549a89c3b7399a6fb1e9cc688dd9d294c465fe4cfec', '{"bot":"steady","entropy":"","player":null}', NULL),
	(2, 5, 1735689601587, 'J-0', '\x1414fd9bd2385362fa86c34c4968b0d890af9edb77db94876f639a3d0536b5b0', '{"bot":null,"entropy":"third \"\\/<&","player":"czefhjsxfqpywk2qo2kn34qo"}', '[{"deal":1,"sevens":[3,2,2,3],"type":"dealt"}]'),
	(2, 6, 1735689601587, 'Pb26S', '\x02d3151220194e9d16ee99ee09bdcc6cacc546acf96cd9556c8db91fada1ca54', NULL, NULL),
	(2, 7, 1735689601587, 'Sb3', '\xcb08643a7980c2a4a56f7654527cb6046ac57e75883f031ee38bdfa996c3830a', NULL, NULL),
	(2, 8, 1736035201277, 'Sc0', '\x93f1ccc8077b9f4db366c0609f4b100cfa517949b06783945c28b25591ad88f6', NULL, NULL),
	(2, 9, 1736035201277, 'Pb18H', '\xd4ec368e4b17f68dc0221f1e829435e85651010659d8d4113e8ff67aa2fb38cd', NULL, NULL),
	(2, 10, 1736035201277, 'Pb28S', '\x398b285d70e7b00941fdd8b816f476b091fee4f09207f908aef2448d552fc442', NULL, NULL),
	(2, 11, 1736035201277, 'Sb3', '\xdc76e6901d38c091cec444c89377dec565db873682ed7be79f1aa474f4a11dd1', NULL, NULL),
	(3, 1, 1736035201353, 'C--', '\x00efd20cd663f606139f5369267bbff3aae540a85addbdafa75d507c944b7415', '{"commitments":["6e9691be94584c299b173ba007d7801dea775dd594d144a437e717b22693b31b"],"game":"xo2gcbbou34plxhcvr5yomur","host":"cq3srt54oicc33hjckowti3v","rules":{"chips":[3,1,-1,-3],"deals":1,"passes":3,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(3, 2, 1736035201353, 'J-1', '\x7e581611476d735c378ae2cee91db301ff22557ee0daca9d4f7e567a71053ad3', '{"bot":"steady","entropy":"","player":null}', NULL),
	(3, 3, 1736035201353, 'J-2', '\xe5188557ab0eea1a07b79be24e47ef3acfd39e264c2fc282e9104d8779784ea0', '{"bot":"steady","entropy":"","player":null}', NULL),
	(3, 4, 1736035201353, 'J-3', '\xd66f35fa6491906a30155bad3c34369bc48292ff6a600d18ab54816cc0958ab4', '{"bot":"steady","entropy":"","player":null}', NULL),
	(3, 5, 1736035201375, 'J-0', '\x0a643c183f990e82166793f8ff1b481b3f598a9e636f02d01bf24ba2784f9905', '{"bot":null,"entropy":"third \"\\/<&","player":"czefhjsxfqpywk2qo2kn34qo"}', '[{"deal":1,"sevens":[3,1,3,0],"type":"dealt"}]'),
	(3, 6, 1736035201375, 'Pb38S', '\x19e8078794a17bbd852817f033b3ca6ab8401cb0bc6c55ae9792d09b9ecdce0c', NULL, NULL),
	(1, 3, 1736985601298, 'Xc-', '\x52802b4f3e24262090090f6661fa7c34903f2235422ab1828d5722a74ef61fcf', NULL, NULL),
	(2, 12, 1736985601286, 'Rc0', '\x7a326a3d80338c2f07ac1141a0a012284f2c31e029d0ddfb445e0d6d22489b1d', NULL, NULL),
	(2, 13, 1736985601286, 'Pb06C', '\x61468841103c47ba814faacc5331efdaf19e0b5397c26102b443505a6cf75001', NULL, NULL),
	(2, 14, 1736985601286, 'Pb19S', '\xd49a34cfdb15ee79535754237a2f725a9b36b03aed08f1c3fcb1eb5fe55febaa', NULL, NULL),
	(2, 15, 1736985601286, 'Sb2', '\xcd602f12556b057bf3da4e5bc02b4c5aef2e58b6f5ce2e7057de231839c4f5b2', NULL, NULL),
	(2, 16, 1736985601286, 'Pb35C', '\xe6c27e21dc4754c2859206e2631d642e536e301cdc395eec7a90754af8330c75', NULL, NULL),
	(2, 17, 1736985601286, 'Pb08D', '\x7a77203baa55b5aaa204ed9a408fb274858d5133459d3fa9e6b7e2d611834bc1', NULL, NULL),
	(2, 18, 1736985601286, 'Pb110S', '\x0edd3200c611bb39c4169681096e20d41dff7b49ec89866ed3bc4376995be22b', NULL, NULL),
	(2, 19, 1736985601286, 'Sb2', '\x685a5fdf52b59ea517cbeb106a9dbcc8f8fe29d1b4af9620af22a9ec03fd73f8', NULL, NULL),
	(2, 20, 1736985601286, 'Pb39D', '\x971de908b2e4d726aa7289743f6449d87175349358bef3ff13352ab62cc2bf55', NULL, NULL),
	(2, 21, 1736985601286, 'Pb09H', '\xacc0081e8237a220b9b950df77d829401fa0417c56b84b15cbd58e31c2604192', NULL, NULL),
	(2, 22, 1736985601286, 'Pb15S', '\xade5ffaee0c2cc23fc5c2548666e28f13f4b3fa46074cf2931f67ff402a28f30', NULL, NULL),
	(2, 23, 1736985601286, 'Pb210D', '\xb27bc0422619049f176e05894b05fcf58b3a0df3005b3de507eef3bf9744386c', NULL, NULL),
	(2, 24, 1736985601286, 'Pb310H', '\x362ddcae1cd9be3a36f6af48c613f81292fb2801f38e17516a9a1a0cebf39392', NULL, NULL),
	(2, 25, 1736985601286, 'Pb06H', '\xd0ee52d644ab0edfdb5b24fe0b32a6b2a4fae5031fe72ce4b10b16c0d22acff2', NULL, NULL),
	(2, 26, 1736985601286, 'Pb15H', '\x5025a7587309cb75524b021f9559e0a717f8e0c2368b1e0f9179ad2c29af4179', NULL, NULL),
	(2, 27, 1736985601286, 'Pb2JD', '\xac9a02b6261bb5bfcaf809dfe9401138092891f6f6c7c360432aea32383763eb', NULL, NULL),
	(2, 28, 1736985601286, 'Sb3', '\xf233bc5fd1979cacf4f20c0d3e0b7c083fb775674a234b5eaf4dcaf5be6c20a1', NULL, NULL),
	(2, 29, 1736985601286, 'Sb0', '\x4a88761c47f6feca4e148abc9bdc7e362798b659ed98df3f64d9cacb259c3928', NULL, NULL),
	(2, 30, 1736985601286, 'Pb14S', '\x83c50e8997d8cad6b8851c12f4e45c8f40b7316b0fddaee0b0dcd0480c328c6e', NULL, NULL),
	(2, 31, 1736985601286, 'Pb2JS', '\xf51187928d74c72dd598378c9d701856b4a9d7825393de18c2c390f4c057c089', NULL, NULL),
	(2, 32, 1736985601286, 'Pb3QS', '\xd3cbcd424e5f1e3a835e98ef0c91e55fd14eea672d5d6b15f639bac51b5c6898', NULL, NULL),
	(2, 33, 1736985601286, 'Pb03S', '\xac61816e7a3cb178b8d177229b8ea60a4b82e4eb142e51e2cdef9eccd010c35b', NULL, NULL),
	(2, 34, 1736985601286, 'Pb16D', '\xb9597a46f3888cee0e244ceef25e0a470b842585e5d2598e6235b58f3e10861c', NULL, NULL),
	(2, 35, 1736985601286, 'Pb22S', '\xf1c2d6d83db31bb7ed140af5d21156cf1b1feb0d9b70c341144e4df1f8958b71', NULL, NULL),
	(2, 36, 1736985601286, 'Pb3KS', '\x7371f1874fe2e89b079e25632a6fda008e7bec0aa1f3fadb2ceb22e001e59d7e', NULL, NULL),
	(2, 37, 1736985601286, 'Pb0AS', '\x2cd3fdf7893cb2cbda1f269948fbdf09b15f3fa9888e5eaab578eef42ddc2c72', NULL, NULL),
	(2, 38, 1736985601286, 'Sb1', '\x7382bb08fcfa634562ddbfa090e2913750fc48d4ee2ed0683e2d4e53745c107f', NULL, NULL),
	(2, 39, 1736985601286, 'Pb24C', '\x9ef513142f9f16c759e441e41e8f55376836e46f9a4a90f5acb22843f9a616fa', NULL, NULL),
	(2, 40, 1736985601286, 'Sb3', '\xf570d4113640bc839ca2c43e0e9591b446bb78f94c050ee14a040d3afe9f1613', NULL, '[{"cards":["AH","3D","4D","2C","JC","QC"],"seat":3,"type":"forfeited"}]'),
	(2, 41, 1736985601286, 'Pb0QD', '\x60851af018c9630a91ef7692bcbec094e8648a94462091ea7ed585ffb5acb510', NULL, NULL),
	(2, 42, 1736985601286, 'Sb1', '\x827af20078169271660524605794e8340e3c54fc91aa7ef4a3b5e10d97195aa3', NULL, NULL),
	(2, 43, 1736985601286, 'Pb2KD', '\x3fa0c7aae416985d7bd6f788e176abfd9f753ffd308ded3090f0aa0565e21763', NULL, NULL),
	(2, 44, 1736985601286, 'Pb0JH', '\xa084850299c68dbf2c61d2ee1ce8d1f9aea402f59d635219a8061b2c788fc682', NULL, NULL),
	(2, 45, 1736985601286, 'Pb1QH', '\x8602cdcb78462ab08670420b7fc08e1ca338bd8d9c1df2e3165dbc9ba45bf29f', NULL, NULL),
	(2, 46, 1736985601286, 'Pb28C', '\xd2c5cffbb4668720768e822843303b51fbe5812f5066246f05fed30ccc3ea642', NULL, NULL),
	(2, 47, 1736985601286, 'Pb09C', '\x0989d582a1e009b3c8850ec2b32cf2429c8cd0732a0394f3f53eb64efa3b0dea', NULL, NULL),
	(2, 48, 1736985601286, 'Pb1KH', '\x24df9896da726f0bc8b89066c4b4f36e322e71883103e2b5a4469493668a125e', NULL, NULL),
	(2, 49, 1736985601286, 'Sb2', '\x3a7475aaa4300dd28fd99ed466a1804755c8d00e02a0c8d241caee3280e6d78f', NULL, NULL),
	(2, 50, 1736985601286, 'Pb010C', '\x5fde82f50f5420dda765ae374ee899d807bb6ecb1477b37c1fb18948b9ee9485', NULL, NULL),
	(2, 51, 1736985601286, 'Pb1KC', '\x52b998554e0e5f7d6106815f940c7320a9e6d9b7398ee87f8d20e967f0919e87', NULL, NULL),
	(2, 52, 1736985601286, 'Sb2', '\xfbbc08d5adb5854255eeb56cf682054ab5eda94259ff85432d20ebecdaf38108', NULL, '[{"cards":["3H","AD"],"seat":2,"type":"forfeited"}]'),
	(2, 53, 1736985601286, 'Pb04H', '\x54ed0346a9b98539725d34d8c6d5c5e9c764fa39b9e4d87146f978e2e64f7b52', NULL, NULL),
	(2, 54, 1736985601286, 'Pb12H', '\x549c9535f7c3df4ddaa6c580eea371eeaadfa9fd5522d9d944ba839da22191e9', NULL, NULL),
	(2, 55, 1736985601286, 'Sb0', '\xf790f576c721487a4f112a97714dd0e69cf47bd7e3d1b92f7915419cb0b04767', NULL, NULL),
	(2, 56, 1736985601286, 'Pb15D', '\xf5ff5d85b2885a5ca0c1be6e89c2052b7c41ccfe6bff2941573955b7b751c768', NULL, NULL),
	(2, 57, 1736985601286, 'Pb02D', '\x8e84d81a9ac43962e5faabc2431b452e0c6a3d867e0e1c9d85169c6e979d272c', NULL, NULL),
	(2, 58, 1736985601286, 'Pb13C', '\xd76806863244bc515a0bc931570e8c7f0f9c1a018a1f9d1e18e496bde4116122', NULL, '[{"seat":1,"type":"went_out"},{"cards":[["AC"],[],["3H","AD"],["AH","3D","4D","2C","JC","QC"]],"chips":[1,3,-1,-3],"deal":1,"order":[1,0,2,3],"penalties":[1,0,4,30],"secret":"f517785f589f984a6e7c2a4870e98054d4aaca6a23ff1a1a9d69c7b625a6e8e4","type":"deal_ended"},{"chips":[1,3,-1,-3],"penalties":[1,0,4,30],"places":[4,1,2,3],"type":"game_ended"}]'),
	(3, 7, 1736985601291, 'Sc0', '\xd9e3891b3e71986695b6b075f0ea3fe0cbf14832ea61f4099f945b36f7c3c9c1', NULL, NULL),
	(3, 8, 1736985601291, 'Pb19S', '\xf10901522a1b7e8dee857905339169da5024f41b8f7aa32a478ddc7dfbfccc57', NULL, NULL),
	(3, 9, 1736985601291, 'Pb26S', '\xc83f98242126e15b182c5b7805d7725ede88520fc2477c734a8b8418a4735c19', NULL, NULL),
	(3, 10, 1736985601291, 'Pb310S', '\xa56f6c8b8bb44fbff5884142b29f4f840e4de9dc0384227efa08a18deb8cd88f', NULL, NULL),
	(4, 2, 1736985601401, 'J-0', '\x314fc3d6013185680a25ca7b49920e420ce7de93e3f648b6ef80c7ed9f389899', '{"bot":null,"entropy":"host \"\\/<&","player":"cq3srt54oicc33hjckowti3v"}', NULL),
	(4, 1, 1736985601390, 'C--', '\x9455fd6258759854b89281bec82e63c30691c4025ff4e5717291ae2f7fb131a4', '{"commitments":["05cc30301219cad3290ff0f12aedb5c1e27052755f20ad64d33e9129f5646f07"],"game":"k4ezmqbtark5ied54zyika4r","host":"cq3srt54oicc33hjckowti3v","rules":{"chips":[3,1,-1,-3],"deals":1,"passes":2,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(4, 3, 1736985601410, 'J-1', '\xa76bf0b99384dc7bab36cbf22df3b167c823ad331f781be3519796c244387ecf', '{"bot":null,"entropy":"guest \"\\/<&","player":"x5gakbvascjr7outezfw2kye"}', NULL),
	(4, 4, 1736985601420, 'J-2', '\x7b8526c2f43d83f433fbe53195009a9534906ae4838e6323b3da46c77f24b2a4', '{"bot":null,"entropy":"third \"\\/<&","player":"czefhjsxfqpywk2qo2kn34qo"}', NULL),
	(4, 5, 1736985601428, 'J-3', '\x0fdc6e1ff27f8ad0d95091d06c8a83dfe48bdc57304d80a51b970a0c30ca1168', '{"bot":null,"entropy":"erased \"\\/<&","player":"smnwagxfbivtkgpf2hge6upv"}', '[{"deal":1,"sevens":[1,3,3,1],"type":"dealt"}]'),
	(4, 6, 1736985601444, 'Pp38S', '\x9aa322a70aefbe964e012231566d25bd21086b55159f0a49eacd86ed8bf305e9', NULL, NULL),
	(4, 7, 1736985601451, 'Pp09S', '\xbe8a9cf5b3dbf5767e34f3b5f345b3d9ddc4decb51552d708d596af963365260', NULL, NULL),
	(4, 8, 1736985601461, 'Pp16C', '\x9ba6fe78e9bf0da2d3e9b2b249874448c938d1390624fd2a2e6c1648bb2e66bf', NULL, NULL),
	(4, 11, 1736985601482, 'Pp010S', '\x3c6c7c24ba0c3a8890a3875662d098f5e77aa2c63113c1d09011f62e694f272d', NULL, NULL),
	(4, 13, 1736985601496, 'Sp2', '\xf28e4490498606398b70d13729b5e5e154e256367f2d2fd995e6a8e8f2aad3c7', NULL, NULL),
	(4, 14, 1736985601503, 'Sp3', '\x2eb462f2c188271aa0c450331a2a5b55d72323626edb085539aa0a14cd772e2d', NULL, NULL),
	(4, 15, 1736985601510, 'Pp0JS', '\x12d179467b6dcff9cbb38a0743e8755608c85f56a51eb8605dd8dabdf1bf6dd8', NULL, NULL),
	(4, 18, 1736985601533, 'Rp1', '\x9f299a0872f36b7d9b201a284616011615c648c74d41be6334571973f5667248', NULL, NULL),
	(4, 19, 1736985601552, 'Pp35H', '\xcba52f9f2b19234d1913e17f5ba0c79e05081a5f8c9f3b9dc84c496372103d56', NULL, NULL),
	(4, 20, 1736985601552, 'Pl0KS', '\xabf7cac694bd1ff5ae62554786438ad1382f5c6df028a289ae56eb11004cfa88', NULL, NULL),
	(4, 21, 1736985601552, 'Sb1', '\x6a3ead6b37abf3a69c75183c462e5a24b54770add7937287e56fe46d233b11a8', NULL, NULL),
	(4, 22, 1736985601559, 'Pp34H', '\xcd170c729dcd690fe808bccc584d97b7abce1706e03ba3705d80496e1d4383ce', NULL, NULL),
	(4, 23, 1736985601559, 'Pl09H', '\x7ca0f19b417729db6af0a00ffa592ce9eda97f6a895afee545daed141cb56feb', NULL, NULL),
	(4, 24, 1736985601559, 'Pb110H', '\x4adce48d8d6214086e4d0d7150d9bfb6fac26553b10a275dc0fb988f7307c5f9', NULL, NULL),
	(4, 31, 1736985601579, 'Pp310C', '\x7cb4b6b5b4579762630c25ca81a472d7af73164a1e55d2149dd6c488f5af654d', NULL, NULL),
	(4, 32, 1736985601579, 'Pl09D', '\x789d0f5482e6677a04a7b67ae4193c55bb72893901e837584be80b3ca9a1f749', NULL, NULL),
	(4, 33, 1736985601579, 'Pb13D', '\xc0aeac7e351c2b30a8adaebc0c5306b81c14d0e981b29f9245357c5c849b0e9f', NULL, NULL),
	(4, 39, 1736985601593, 'Sp0', '\x444f3105aef4923f217c3d6b4d3728082ba437dd843f2a032cbc5debfd21d3bb', NULL, NULL),
	(4, 40, 1736985601593, 'Pb12H', '\x295a0f9093544bd43e5742dd576f0c0b2724283fe553ba6d157436f4f2bdfa87', NULL, NULL),
	(4, 41, 1736985601593, 'Pl0AH', '\x63411e92a14fc3308d142082eb5c774424f1314b27718e064705d030d1015a8a', NULL, NULL),
	(4, 42, 1736985601593, 'Pb14S', '\x28b83a30f4fac1ff1cbf1fac5433e94d891637dcf67d32f5d7031ab27e7edebd', NULL, '[{"seat":1,"type":"went_out"},{"cards":[["AS","2S"],[],["3S","5S","6S","3H","6H","8H","JH","5D","QD","4C","8C","9C","KC"],["AD","JD","KD","AC","QC"]],"chips":[1,3,-3,-1],"deal":1,"order":[1,0,3,2],"penalties":[3,0,87,32],"secret":"acda2c52576babda898ffcd36149f02bd7d4042de5e6d8fd69a0123365ca8a3b","type":"deal_ended"},{"chips":[1,3,-3,-1],"penalties":[3,0,87,32],"places":[1,4,3,2],"type":"game_ended"}]'),
	(5, 1, 1736985601602, 'C--', '\xcec4cf0c64031c9fca6388a297a6e49ceba84abc79420ef0d24ceafa7b460134', '{"commitments":["7245670f0ce56e6e6aff6b4d4a55745621adc93a9ae3dbfa1d00146ee53dd061"],"game":"4b4ytypjvdkpw3qkh2dbv26z","host":"cq3srt54oicc33hjckowti3v","rules":{"chips":[10,0,-4,-6],"deals":1,"passes":5,"ruleset":"sevens/1"},"turn_seconds":86400}', NULL),
	(5, 2, 1736985601602, 'J-3', '\x56689291253154e9e16c3145fd6965e59273ddd268d9aff814805afa7c59403f', '{"bot":"random","entropy":"","player":null}', NULL),
	(5, 3, 1736985601610, 'J-0', '\x0f7142eefb0320e9d5b5fdd698dfc1e5ac4ceb8ada8ae0d5b4c574d2c7f28622', '{"bot":null,"entropy":"host \"\\/<&","player":"cq3srt54oicc33hjckowti3v"}', NULL),
	(5, 4, 1736985601617, 'J-1', '\x0d6a63c350a2a37de31c84764dab7d8b1a009317e7467f91e52affac3b128ec4', '{"bot":null,"entropy":"guest \"\\/<&","player":"x5gakbvascjr7outezfw2kye"}', NULL),
	(5, 7, 1736985601632, 'Lh1', '\x48a2916b17d9b2300cc60611f8718975924c597b75d3353157f9344e767d7206', NULL, NULL),
	(6, 1, 1736985601643, 'C--', '\xa4bb62e2e7fd0a1fc8043572c241675aecf0a54c25a5d695215c4fe30e9c0389', '{"commitments":["8f84db4ed2fc4e0c3a43dd72d9f082cdc7211731fa028140a03b77600fd91b30","b196bc2eeae9825393e15e06b895fab414f509f59056d196db3c552f8abda164"],"game":"gpe6buadltsyzlfvnfnoe4jl","host":"cq3srt54oicc33hjckowti3v","rules":{"chips":[3,1,-1,-3],"deals":2,"passes":9,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(6, 2, 1736985601649, 'J-0', '\x5ee966e34c6921823ee0fea40163b12513509edd7938253ebb12980f80e4cd9d', '{"bot":null,"entropy":"host \"\\/<&","player":"cq3srt54oicc33hjckowti3v"}', NULL),
	(6, 3, 1736985601655, 'J-1', '\x27d10e7eaf5da6a077c81822fda8467929b46a894d70fedb6f90a1fe6fee227a', '{"bot":null,"entropy":"guest \"\\/<&","player":"x5gakbvascjr7outezfw2kye"}', NULL),
	(7, 1, 1736985601686, 'C--', '\x13a6ec7b607aa74331b4c804e3279d28a06b5079c1746db742301de3507cff8b', '{"commitments":["3e1daa91bcb02b3941d56168fe93f79ab669bc09a1168964a56feada813d0237","d09ac6b036132b6aa8cb2c621423194907df88bf741401021115fb065d1be455"],"game":"4a37wcxgaftkmefucj5m6mxy","host":"cq3srt54oicc33hjckowti3v","rules":{"chips":[3,1,-1,-3],"deals":2,"passes":9,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(7, 2, 1736985601686, 'J-3', '\xc0e51f0869ec5f15a60840a2ddd1d4671260900d7db599e46b29b1cd155e6974', '{"bot":"random","entropy":"","player":null}', NULL),
	(7, 4, 1736985601698, 'J-1', '\x3e97dec4130a5c840f3ba6ea803b35af5c683b060d35959b95335786cbab434c', '{"bot":null,"entropy":"guest \"\\/<&","player":"x5gakbvascjr7outezfw2kye"}', NULL),
	(7, 10, 1736985601736, 'Sp2', '\x38a1d8a4d8ff611eb761712d42a50c26e8579558e466b1446d833ee3e3fcca16', NULL, NULL),
	(7, 11, 1736985601736, 'Pb35S', '\xa5807cb8e9d1de64552d537ff43a16bb535617edfe8262a7601964680110ee3c', NULL, NULL),
	(7, 12, 1736985601747, 'Pp06D', '\x93152f8b609d31d1c7c2e6db3ab49a6dfa98e12b8fb1e2ab251bc979ac0e9f50', NULL, NULL),
	(7, 13, 1736985601753, 'Pp19S', '\x584aac74247e081a680531973a9c997cc5cc6d36c7a2af28eaded6e2c1b02f30', NULL, NULL),
	(7, 14, 1736985601760, 'Pp24S', '\xd0d6ae286df5f8f457c95b73c66c6c82d255f9c75edbd735a09b2cc007fc3043', NULL, NULL),
	(7, 15, 1736985601760, 'Pb35D', '\x49d792240e6b97c83d9f4292e6f1ed3263a71a1325aef2b1939e90f5be215b8f', NULL, NULL),
	(7, 20, 1736985601789, 'Pp0AS', '\xbc0e4865f0d85d12c4ddb6ad268629b1192f6769bf9150498860ed16b40ef6dd', NULL, NULL),
	(7, 21, 1736985601796, 'Pp19H', '\xbf9427d99c2bc81846aa9e3d0239a405bd3442126009aa1b47780fdd7d3f8bac', NULL, NULL),
	(7, 22, 1736985601804, 'Pp210S', '\x0df19cbd8a3b14a490b00893e01c585ed8b8c6217440272777c1ce06ddec8fca', NULL, NULL),
	(7, 23, 1736985601804, 'Pb3JS', '\xb5c13751ab7eac7351f8b09b5c86411d27033cf5205c523ab35bb11e1dbdfb06', NULL, NULL),
	(7, 24, 1736985601811, 'Pp04C', '\x54b12d68fa4aac8bb197d88ac1e4c8bc2ed6fd908bf0ba4ad5f62fc62035acbc', NULL, NULL),
	(7, 29, 1736985601843, 'Pp18D', '\x0b52e1833ffddafe99b60b49ee213079d507472d0880373becd43b66e6deed50', NULL, NULL),
	(7, 30, 1736985601851, 'Pp24D', '\x4e7d2b9029d5014c85aaedda087c74824c53507b22f6c143afe3d81078d9cde1', NULL, NULL),
	(7, 31, 1736985601851, 'Pb33D', '\x21eb63abf61cfe404c9128598c48fd8af061c6629d531bec9725055ede02d19f', NULL, NULL),
	(7, 32, 1736985601858, 'Pp0JH', '\x2133c759241a875bfe19bcda6175c4f1ba7d2b1d3b6fc1dbbb4c50ca4eccd2e7', NULL, NULL),
	(7, 33, 1736985601865, 'Pp1QH', '\xf5217132b1cd7edf798036046b5ab5a359b2bd581e6091c08b2f34a1b208f283', NULL, NULL),
	(7, 34, 1736985601871, 'Sp2', '\x1304747971336d7442a4ea6cb6dbbea4f8f0b8dfa15f01683d299f0c7e8c326c', NULL, NULL),
	(7, 35, 1736985601871, 'Pb32D', '\x5e7ffea4a399b2957fae19f3dd5b5b1021f99f135384ec470bfbe8a4592a258d', NULL, NULL),
	(7, 38, 1736985601890, 'Sp2', '\x37c55d9cb88713521991c10b13fada37ddaa2392158cf4e32a2683a38aa6482e', NULL, NULL),
	(7, 39, 1736985601890, 'Pb35H', '\x285a2af09f9de3255b1caf49d509755792f5578adecf346cd38def3b070ca7ff', NULL, NULL),
	(7, 41, 1736985601903, 'Pp19D', '\xa6d4ad424c074190d184cd0a3eb7a2e0483d54f4d5c34892b6544650a5e4123b', NULL, NULL),
	(7, 42, 1736985601909, 'Pp24H', '\x592e76ef8e42301066c794ba68fbe9c7fe8e605669e73a83e258d4ff48984a81', NULL, NULL),
	(7, 43, 1736985601909, 'Pb32C', '\x570d47aacb940fdf825a024c22112018232971299960fbcb4d99be177c69aec7', NULL, NULL),
	(7, 44, 1736985601916, 'Pp08C', '\x223701e77e2f895d6f1770d2890c9f97ad961c5dd40eeea5ceb265e1d6c44527', NULL, NULL),
	(7, 45, 1736985601922, 'Sp1', '\x409404e3187ae834f02c6bf7826b4817743417f838abdea5955390907600f858', NULL, NULL),
	(7, 48, 1736985601936, 'Pp02H', '\xf11adcb6fcdf1376b008f936feae8870dc1ed54d663a46f72cb39f4a313271aa', NULL, NULL),
	(7, 52, 1736985601955, 'Pp0AH', '\xf8c6f5561233af4b819ee43faf7a93135e276de34eb49dd897be639f16a1e228', NULL, '[{"seat":0,"type":"went_out"}]'),
	(7, 53, 1736985601961, 'Sp1', '\x1f96f515649f6a68010a6ae0df215e69a506a1244428d9f436f379cd820130f8', NULL, NULL),
	(7, 54, 1736985601967, 'Pp2JD', '\x043bdc547a7d825f20190ed6301860dbcacccadedd4cf2478b404ae8c1029096', NULL, NULL),
	(7, 55, 1736985601967, 'Pb3QD', '\xb2188ddb3155a22943c90774228b5b1bfb3dcf8c8d1bed726f759f212f9cdf69', NULL, '[{"seat":3,"type":"went_out"}]'),
	(7, 56, 1736985601974, 'Pp1KD', '\x8b96339937b0e1572c20c479c9d60953a47c7f7fef94b8f652751881e27f8f0b', NULL, NULL),
	(7, 57, 1736985601980, 'Pp29C', '\x322a7a0d98aca5eadb6839358777f9a988549f2fbb169458f1fd1bdfdec588a0', NULL, NULL),
	(7, 61, 1736985602006, 'Sp2', '\x9b7556cc78bd10dd272246ac2a928fec0eaf21e92e8f12df27c3bfc74d7e9409', NULL, NULL),
	(4, 9, 1736985601468, 'Sp2', '\xd4ce9509b289efd36e75e1fe52a8fe39c16dfed8b76bd03326404264bd01b65b', NULL, NULL),
	(4, 16, 1736985601517, 'Pp1QS', '\xdd590aabd8b5863624beba846f89cd8aef2ba1e0945824787c41c1cf73c3c7c8', NULL, NULL),
	(4, 25, 1736985601566, 'Pp33C', '\xb15ef5a012896cf9bac0dd559492b3e2ffa6284f741300e06c59abab98f73840', NULL, NULL),
	(4, 26, 1736985601566, 'Pl06D', '\xc34deaf15be14a85a14977cad9ce667cf46d6011508027ff2740db47f0031198', NULL, NULL),
	(4, 27, 1736985601566, 'Pb1QH', '\xaa8460a056354392ba45accf21a637918899d5692a36b95e0bc511d165b034c1', NULL, NULL),
	(5, 6, 1736985601628, 'J-1', '\x7f992a01a728e3ba978054a11d42855fad5403da4d4bb1fca9e45030639bcfee', '{"bot":"steady","entropy":"","player":null}', NULL),
	(7, 6, 1736985601717, 'Sp2', '\x25203bb4c0c416d2596b2859c83927152cad35f3f795933bc1739695a1102b79', NULL, NULL),
	(7, 7, 1736985601717, 'Pb36S', '\x7ec89440485b681b5e15988227ae7a59363e1342c9ccad3cd2656574e9c6641e', NULL, NULL),
	(7, 16, 1736985601768, 'Pp06C', '\xefbb2bd4139412752d57214beffc08e97710065fa42e3ef0e4226d1b60f31929', NULL, NULL),
	(7, 25, 1736985601819, 'Pp1QS', '\x7800c2a7f7155b2de5097ede35213aede2e613677726d4e8e718457342c8dd51', NULL, NULL),
	(7, 40, 1736985601897, 'Pp03C', '\x9ec9bd26ae651ad087b1c5ce8a5bfe98b416afa1651b1e456df9dcc7cec4b4ac', NULL, NULL),
	(7, 49, 1736985601942, 'Sp1', '\x42347e9b7f167e6775997debd19b41abd77d9fd591645f0d47c94cff9df770ab', NULL, NULL),
	(7, 58, 1736985601987, 'Pp110C', '\x1afa4ea0cb03c1c128d2e05d579e896cd632c88ad906fb0e0c5334b5b48dd82f', NULL, NULL),
	(7, 66, 1736985602068, 'Pp08S', '\x89f72a617077985683e85df9885036633bcf6cfbe9dc16ee0913e37bedff4613', NULL, NULL),
	(8, 1, 1736985602086, 'C--', '\x40369b776ec828956a28228be2294aa6b0861bce98fe7a65f17ded41da27dd26', '{"commitments":["6e2b008f35dafa58f7a63cb6bc582299a2c6c768ec55cb15eeeeafa9e1a72413","29b4091730cb943adf20e8f5cdeda3e588d4c82def5a397876f8f94c7c7e2ea5","27c651487e215b496cde2ff6d00a649ba4b2165569e3f4ac2be4273337bd3b18"],"game":"7kgyoizopfd4ixwyfnsc63oi","host":"cq3srt54oicc33hjckowti3v","rules":{"chips":[3,1,-1,-3],"deals":3,"passes":3,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(9, 1, 1736985602199, 'C--', '\x7857d2b172ebba5faddb80cccb62dcdf139c87fe47661d9f436ccf8075b4dcc1', '{"commitments":["a2bf41e869f16d6dec2cf31e157602ed6c0b226ebfe8d962fafbc35bd3ffcb75"],"game":"7tkc6m6zpdbo2hjfwm74cjhw","host":"hhoxjbojaz6brsi22rzau4i3","rules":{"chips":[2,0,-2],"deals":1,"ends":"first","must_play":true,"passes":null,"ruleset":"sevens/2","seats":3,"sevens":"held","tunnel":"off"},"turn_seconds":259200}', NULL),
	(9, 4, 1736985602233, 'J-2', '\x0b6b7c5172a67d0233bbf21221e74fb5009608ae645e5803b8f33cd38bab42fc', '{"bot":null,"entropy":"club_finished","player":"ihbgibg4hauo5cmmzdz7lplt"}', '[{"deal":1,"sevens":[null,null,0,null],"type":"dealt"}]'),
	(9, 7, 1736985602262, 'Pp07H', '\xbc9969e2e1351198688f80699aef0ddd5dd7257c10e20b1a8351c2fe2f4c8170', NULL, NULL),
	(9, 14, 1736985602310, 'Pp12S', '\x59464dc8dfa43b8c85c6e9f14b8127749171b64c9b4534e44e740ed214e9b7d0', NULL, NULL),
	(9, 27, 1736985602399, 'Pp28D', '\x25bd2e21a97da3a4f9289fc9354c7eeced4a6f55bd8bc95c2e394406503956e1', NULL, NULL),
	(9, 35, 1736985602448, 'Pp17C', '\xc49f8f5fd136763b92f26e8f851896ca33aa584787ae2c189d92abf04f7e1648', NULL, NULL),
	(9, 42, 1736985602497, 'Pp29D', '\xb5fb01182f0120487d990bc85d83cde3553199963249e360eed784c2c623b364', NULL, NULL),
	(9, 49, 1736985602544, 'Pp02C', '\xb89c22fca28b5e2e9a992d086ef4c4846a71a458225dd9469189dec269733fca', NULL, NULL),
	(9, 50, 1736985602544, 'Sr1', '\x3a1b140198cd2134da9d84ffc78ff21715c051823ff183426cdf7db7c2353ee0', NULL, NULL),
	(10, 3, 1736985602613, 'J-1', '\x2ce28e8d1ebb6ccb2c2a3d1843abb94192f6faa89869182abdd37d71121e1f78', '{"bot":null,"entropy":"club_void","player":"24drf6qoo6iieflgp625dmh5"}', NULL),
	(10, 15, 1736985602691, 'Pp28S', '\xde015b90559d7f943f814284a8da141f45ebf534a9122f9688fb6ccc77120cff', NULL, NULL),
	(10, 16, 1736985602691, 'Sr0', '\x57c17db822c3ee45aa860560804d0e608627244f933deea1fe11b9b9546aa144', NULL, NULL),
	(10, 23, 1736985602739, 'Pp19S', '\xddb8b011db41bc023e9720558bdca38cf3e34e055e53a663ff03cd8622ef00d7', NULL, NULL),
	(10, 31, 1736985602789, 'Pp0QS', '\x69e324a1e8e4d5dbb86ebf0b93c5287b933dcaea16915fb81e0a93e161f911ae', NULL, NULL),
	(10, 38, 1736985602836, 'Pp12D', '\x08f1a197d56c5653f39b301b7dccd010b4aee648c51a65e5771ef78e6d0caab7', NULL, NULL),
	(10, 45, 1736985602886, 'Pp2KH', '\xca5fb2242230700ef63c76a1fe592a096822a43d267810681fbbfaf12a677a00', NULL, NULL),
	(10, 53, 1736985602939, 'Pp110C', '\xe9359251891b7fb31b51ff5864071805d39ac68dd839606e5b67e638eaca269b', NULL, NULL),
	(12, 1, 1736985604975, 'C--', '\x023f55155abfed2dd6e96c70c5a12e1038b038f3c2fca068bf3f4227920f025c', '{"commitments":["a3d77860af38bdf806db7b024ef36780ed52e9a54327f8443de62dfca62125c1"],"game":"tk7x2xik6yrmbnkqftyfqfst","host":"hhoxjbojaz6brsi22rzau4i3","rules":{"chips":[2,0,-2],"deals":1,"ends":"first","must_play":true,"passes":null,"ruleset":"sevens/2","seats":3,"sevens":"held","tunnel":"off"},"turn_seconds":259200}', NULL),
	(14, 1, 1736985605069, 'C--', '\x9691cd283e4f5467ab1c9ef2b7cae750f3f3021aa775e530493aec9282d60e91', '{"commitments":["dc54215361debc67f19ff178737273ff7f3a9e64110d407f129a225cfc1577de"],"game":"ncvjg66cimsava7r2ovwy6pa","host":"24drf6qoo6iieflgp625dmh5","rules":{"chips":[4,2,0,-2,-4],"deals":1,"ends":"last","must_play":false,"passes":9,"ruleset":"sevens/2","seats":5,"sevens":"laid","tunnel":"two_way"},"turn_seconds":259200}', NULL),
	(14, 2, 1736985605069, 'J-2', '\x83168226b26d2d9654d86caa3b7ee823839314f3b6cf71998e17b05683e683f4', '{"bot":"steady","entropy":"","player":null}', NULL),
	(14, 3, 1736985605069, 'J-3', '\xb0bd13d7583fffbec5fa52c169c7db792e2b9d1354088529ac5623a7e5e948f3', '{"bot":"random","entropy":"","player":null}', NULL),
	(14, 4, 1736985605069, 'J-4', '\x76e54061cc13e503376d5868a45ee36aded29e5bc0c4229027ce48b8d785dfa7', '{"bot":"steady","entropy":"","player":null}', NULL),
	(4, 10, 1736985601475, 'Sp3', '\x22bc29440a596f957b31d54095a36a4ad3935e1a151812dc84e473508ee74ec5', NULL, NULL),
	(4, 17, 1736985601523, 'Sp2', '\xf91a15befb922b5211bff1e5f8c16748cd3caa3ff920808150d51e3051791fa1', NULL, '[{"cards":["3S","5S","6S","3H","6H","8H","JH","5D","QD","4C","8C","9C","KC"],"seat":2,"type":"forfeited"}]'),
	(4, 28, 1736985601573, 'Pp3KH', '\x9be3f64eca00cf73848f5abac94cbc6d295b239d8517da3cf0cd93224151c950', NULL, NULL),
	(4, 29, 1736985601573, 'Pl08D', '\x0600cce2abab3e8d657f21e30aae866a708e56509c7fab7a2635fc7b2f2e077b', NULL, NULL),
	(4, 30, 1736985601573, 'Pb14D', '\x7092a457dadc687c63982097aa339b96943440aeb0198c73f551205d5625ce3d', NULL, NULL),
	(6, 5, 1736985601668, 'J-3', '\x3deb539c8ebe546eb434c75c5600007719bdad81fa84561464e608c2cc51e189', '{"bot":null,"entropy":"fourth \"\\/<&","player":"7tsf5v4m7kxlyq3fswlrjwfz"}', '[{"deal":1,"sevens":[2,3,2,0],"type":"dealt"}]'),
	(7, 5, 1736985601704, 'J-2', '\x8e0d31f303ef0436c0acd2d32d5cd54c78cfa7ffe9de3313563e858a6d7e9fa2', '{"bot":null,"entropy":"erased \"\\/<&","player":"smnwagxfbivtkgpf2hge6upv"}', '[{"deal":1,"sevens":[3,2,2,0],"type":"dealt"}]'),
	(7, 9, 1736985601730, 'Pp18S', '\xd35b429555ed53a68ab43c09e282f04a0c4af99e7b7832df58401ed4b96f95d1', NULL, NULL),
	(7, 18, 1736985601781, 'Pp22S', '\xb48567eca38a221bec553b79b1ab220b9ec252b6a5487b8439873ec60d80edb2', NULL, NULL),
	(7, 19, 1736985601781, 'Pb35C', '\xc9696dd7036af4cb3bbb67841f4a269b75fd6315633c2d6bdf30577288ec1594', NULL, NULL),
	(7, 28, 1736985601835, 'Pp0KS', '\xc5da30d36a47dc5b93c376a7eb61c35484095c7fe160aeec43094671934331d7', NULL, NULL),
	(7, 37, 1736985601884, 'Pp1KH', '\xc21827ca4d06aec2af8ae9ece0283eddd9d5733e5e01422402d6961a73b87f80', NULL, NULL),
	(7, 46, 1736985601929, 'Pp23H', '\x71c25186e3f0fb395ceaebddde63fa1a1bae327071a7f9131a41f4244f90323e', NULL, NULL),
	(7, 47, 1736985601929, 'Pb3AC', '\x6bd474d1d3a20e150ed4b494d361a8b0c9a2de1f9b4706870744474417be3e56', NULL, NULL),
	(7, 60, 1736985601999, 'Pp1JC', '\xa87757dd728fe00c183d2fe8c7397fe4020770c0583ece273f2254f82cc0c959', NULL, NULL),
	(7, 63, 1736985602020, 'Rp2', '\x5b67c5a12fff8f989be47e31abf80df24a314fd3da4978bc69323a879b9c418c', NULL, NULL),
	(7, 64, 1736985602020, 'Sb2', '\xa3a8e253321d1575fee46967d2653ee2c5f18630f64b91df4d26134b9bde8c21', NULL, NULL),
	(7, 65, 1736985602020, 'Pb38D', '\xcd6ceac08d50a1128df11416484c34e124996c5f8542bf9a89a5bf34e29341e7', NULL, NULL),
	(9, 5, 1736985602248, 'Pp17S', '\xe9e93399290e4ca995689a41ae72139cf14d68611fa6a5469e5e4d6cf5cf1692', NULL, NULL),
	(9, 12, 1736985602297, 'Pp29S', '\xdfc77a42391b81d865f2483d3b5ff369ae0bfe5a099519093fc305f891324ce6', NULL, NULL),
	(9, 15, 1736985602318, 'Pp210S', '\x86c2e21a6c9f5477f203c5357783ebb3ce83216e71b007d874b3d7ac2e141750', NULL, NULL),
	(9, 18, 1736985602339, 'Pp28H', '\x2276c84298e571e56c59ed89f4d76e1cf7e1a096e2afd09f0cd768a96f790092', NULL, NULL),
	(9, 25, 1736985602385, 'Pp04H', '\xe7be7b7ae18e605b07826c13678889e7e743d36d90c159b0d7d58fced8274a71', NULL, NULL),
	(9, 32, 1736985602434, 'Pp15D', '\xba425348320dce9e4d29420a5707e78760f11df610d85ee98be78a25ffe54467', NULL, NULL),
	(9, 40, 1736985602483, 'Pp02D', '\x8d0fb0ac881ef979102754cf9e30f8ba920ad1c7e0572ed53ad4f2215c33ad7f', NULL, NULL),
	(9, 52, 1736985602557, 'Pp0AC', '\x6124ee49bb93202df6527baa8c4ba5185b54ce9ab4fdf7f9e96c54877ebfc80e', NULL, NULL),
	(10, 12, 1736985602671, 'Pp24S', '\x41d7e61c193a062d9acd588bdd77b2e2392b25e7fb15a77daedfeaa058cf922b', NULL, NULL),
	(10, 32, 1736985602796, 'Pp15H', '\x6f38cc246c6cb1a452b32103dd348bbbfdc6cf11795c53d68db9a0d20459a022', NULL, NULL),
	(10, 39, 1736985602843, 'Pp23H', '\x41260baafb0e0fb941bc98d02f822abaecf3f0cb825707626cb7c1df7c2f1e7d', NULL, NULL),
	(10, 46, 1736985602894, 'Pp010D', '\x907bcd2d346c9cc738d5d35f9479700d1837ce01785c070cf0282a4b16b4f1fa', NULL, NULL),
	(10, 54, 1736985602945, 'Pp2JC', '\x6a77f42cf783d8be842c374297c47238294ab7fb465c7b8ce2a1e6d5cc4eef61', NULL, '[{"seat":2,"type":"went_out"},{"cards":[["AC","2C","3C","KC"],["QC"],[]],"chips":[-2,0,2],"deal":1,"order":[2,1,0],"penalties":[16,10,0],"secret":"3d13e6df43d570fd2a876d9ebc5de1187e72d0e61719b700de755430fd21a7dc","type":"deal_ended"},{"chips":[-2,0,2],"penalties":[16,10,0],"places":[3,2,1],"type":"game_ended"}]'),
	(4, 12, 1736985601489, 'Pp15C', '\x0b808d76e65edfe0bf1dd36f68a235692a2456075f41864341bcd75dae18b6cc', NULL, NULL),
	(4, 34, 1736985601586, 'Sp3', '\x1435731f6f6f02c871d1ec7f14fb0d14900598c0d89a9a31567d1c1f0b4cfae3', NULL, '[{"cards":["AD","JD","KD","AC","QC"],"seat":3,"type":"forfeited"}]'),
	(4, 35, 1736985601586, 'Pl02C', '\x215084bf2f14c95e17686129a79672f3a39f458cd491b9467fe9fae8ee0d66e3', NULL, NULL),
	(4, 36, 1736985601586, 'Pb110D', '\x58f40fcd0ef53569122be755cbef231dadac892111bced2ace11f29d4e34bb20', NULL, NULL),
	(4, 37, 1736985601586, 'Pl0JC', '\xf1804f73a9f2b34b7a9d00b49339c4427d27e2cb6a03e6ee9a3aa36265607ed7', NULL, NULL),
	(4, 38, 1736985601586, 'Pb12D', '\x8b9d298c3e731996ecb8b5b02b8b6735046cb623c153203148f05d51fe3805bd', NULL, NULL),
	(5, 5, 1736985601622, 'Lp1', '\x19bdfc6fcc9f7d999c5880017e129f30e2e487770d8ae7b4f24abde9afcab352', NULL, NULL),
	(6, 4, 1736985601661, 'J-2', '\x715c67b1cf2dc45ea7bf86b8234d62fc5b97f6a4d5560f1ade10a791bc16615e', '{"bot":null,"entropy":"third \"\\/<&","player":"czefhjsxfqpywk2qo2kn34qo"}', NULL),
	(7, 3, 1736985601692, 'J-0', '\x14b03ba8f91c2c0aea0729c2026c7b8ad8e1d2487f4059aa631e1f006823717c', '{"bot":null,"entropy":"host \"\\/<&","player":"cq3srt54oicc33hjckowti3v"}', NULL),
	(7, 8, 1736985601723, 'Pp08H', '\x90574f4d4f3e965fc2dbcb814ddd42313dccb99064834447d371b82dd786d27d', NULL, NULL),
	(7, 17, 1736985601775, 'Pp13S', '\xbc8728a4013195e5038bc13386ed2c837fb6544b6b93c19cdc5a7209c43f50e9', NULL, NULL),
	(7, 26, 1736985601827, 'Pp210H', '\x0728f1613094f3c93bb0ce45b1838c2076fdbe1fa947f360823deba2293986f6', NULL, NULL),
	(7, 27, 1736985601827, 'Pb36H', '\xecec80cf18ca8ffd63ad3887da1cfc2f6e9c1e46d56a42cf19e84d379a07680a', NULL, NULL),
	(7, 36, 1736985601877, 'Pp0AD', '\xa57a52b64b1bf9b7d49577fcff4df8146aab8c0c3d8d468702200a1544fa5a13', NULL, NULL),
	(7, 50, 1736985601948, 'Pp210D', '\x96b7f715f326b3ee92a6fc931956669064e9b00bb17297819395797fff1c889e', NULL, NULL),
	(7, 51, 1736985601948, 'Sb3', '\xd2071bf68159c2f73e4a462e7acc657a72c1bfc5b7c9cfc7d3297e5bb85b0316', NULL, NULL),
	(7, 59, 1736985601993, 'Sp2', '\x18f7a169ea8257d79c7040c9ba662262eba48eb03f8534744c2866ca6cd803d7', NULL, NULL),
	(7, 67, 1736985602077, 'Pp16S', '\x44554798e404def7c141028f38e7e525e22f28133720f24d24f1b117a610a54e', NULL, NULL),
	(7, 68, 1736985602077, 'Sb2', '\x27e1e354b26cebdca488c12f4ec33e2628bebf8e4be999e20eee14c50e6aa72e', NULL, NULL),
	(7, 69, 1736985602077, 'Pb35S', '\x05ac452be7d04f64cdd504340ca1d7c067d9f5e6e2dda79f45f6fa79ff5ec735', NULL, NULL),
	(8, 2, 1736985602094, 'J-0', '\xf1cfc8d310572dda1718cfd98d8edabd124ae7f35f2a0dd6fa6ee3ee3ea4b079', '{"bot":null,"entropy":"host \"\\/<&","player":"cq3srt54oicc33hjckowti3v"}', NULL),
	(9, 11, 1736985602290, 'Pp16D', '\xd8d52dfb614b3149324b882475302e03095924eab8fec35e4ef3d71356f25f47', NULL, NULL),
	(9, 20, 1736985602352, 'Pp1KS', '\x7d427bc3934b763b45a520fd266973d04db0de5c456c4013ab5bd8e9cb87e506', NULL, NULL),
	(9, 39, 1736985602476, 'Pp23D', '\xb4e436acd289e95f7c43099e49cdc1683c36e5b85e2b7ef0820546747d071da3', NULL, NULL),
	(9, 46, 1736985602525, 'Pp03C', '\x9716a5ab5f0a765da791a76037d681e11a324c822e84b6597d062d6c11913df1', NULL, NULL),
	(9, 55, 1736985602572, 'Pp010C', '\x4073a316a2402d04660a7e72f0030f201825c742ab72ac2c94d53dcb1e912132', NULL, NULL),
	(9, 56, 1736985602572, 'Sr1', '\xdf54086e8f3cdc7856adca763428d83c392485c94ca6a510de2ddc108033c2e5', NULL, NULL),
	(9, 57, 1736985602572, 'Sr2', '\x80a82eba61cac80cbc695706e48fd936c7ee02bab7608efc44272c841b9b3349', NULL, NULL),
	(10, 6, 1736985602641, 'Pp27S', '\x4487a5da76bf130978d3ec744916328b6800f11e1fe7d8c68950080d292115ba', NULL, NULL),
	(10, 11, 1736985602664, 'Pp15S', '\x037e368dd2b33ef4679542ff0d40ff0c3c3e73eaed9d44d75aa380ce4e61758e', NULL, NULL),
	(10, 19, 1736985602712, 'Pp06H', '\x1fd160713dbc635b034654264c49d5a85140eabbae1eafb9e1a1be2e5d8c5dee', NULL, NULL),
	(10, 27, 1736985602761, 'Pp24D', '\x70dee2b85270dfb592f2afc8d496b2e28044613e016ad8b7fc151d2de5240a39', NULL, NULL),
	(10, 34, 1736985602809, 'Pp0KS', '\x0b240a74cbbab7fe0846f4a8ee90d6ac2d48ea62a17ea5e5844e241be2a5647f', NULL, NULL),
	(10, 41, 1736985602856, 'Pp1AD', '\x081c2358fea051f0cc793f9de821d409a9fdab5a00dab33d15be707f8fad45a0', NULL, NULL),
	(10, 48, 1736985602911, 'Pp25C', '\xb944afb1ac99e2b56dac02338e2d8afc556e6ffe65f90db909b9a043b2a09a79', NULL, NULL),
	(10, 49, 1736985602911, 'Sr0', '\x186c21ea72b674aeed60f7452a16440e49dbdb19710ecfe98439848aa55248f8', NULL, NULL),
	(15, 1, 1736985605127, 'C--', '\xe7d1da93a77b48de9a8dbfe8fdd7c7230b03e5823e783ae03ad571bc387b697a', '{"commitments":["9bd95f0b9901d7c5e3d6d39338b227b625032b3d6253e404da04745832363ed2","0018e5035d920655549b8dbbdf9bb9514fc8f23d0f22de0bf991dae6d929f80a","b57cd288fda08515113e20f866b7367d19da15e9324e931124b0680fe8949127"],"game":"exx2swoo5kvyc7t4ib5el742","host":"hhoxjbojaz6brsi22rzau4i3","rules":{"chips":[3,1,-1,-3],"deals":3,"passes":3,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(15, 2, 1736985605127, 'J-3', '\xfa602d583e375e9001b28899df84f9efb254ea760d290a89db5beee135442a6f', '{"bot":"expert","entropy":"","player":null}', NULL),
	(7, 62, 1736985602012, 'Pp1QC', '\x7c3b8c9947eced844eaa79d4f9668b345e217fa2235f819a6b305e8ea3c5d514', NULL, '[{"seat":1,"type":"went_out"},{"cards":[[],[],["KC"],[]],"chips":[3,-1,-3,1],"deal":1,"order":[0,3,1,2],"penalties":[0,0,10,0],"secret":"a96b8fdfa5ec1bb451a3159e48305e9541198b04d075335347f6d5533c14f5ea","type":"deal_ended"},{"deal":2,"sevens":[2,0,2,3],"type":"dealt"}]'),
	(9, 2, 1736985602214, 'J-0', '\xff5ec0adfd487557487416e141d4e81c3fd123dec718d4ea0c374c5032f30b5b', '{"bot":null,"entropy":"club_finished","player":"hhoxjbojaz6brsi22rzau4i3"}', NULL),
	(9, 8, 1736985602269, 'Pp15S', '\xe0ef366ada827314d314457e672f377c365333382c3fa99aa0464e0d2249c3e2', NULL, NULL),
	(9, 21, 1736985602359, 'Pp29H', '\xce583e8daa92aa0901091be6ab6c13b7cea183436ace0c6a461b2808bb3da3bf', NULL, NULL),
	(9, 28, 1736985602406, 'Pp03H', '\x1c8bf19f75b204f7346c99e48fd05c3cd2f31549d0634597ccc3ae6fad87c0c2', NULL, NULL),
	(9, 36, 1736985602455, 'Pp24D', '\xd291b97acd2f3ef64ec5736fad67efe17d6e9e76db7adb315fe4c8c4def708ba', NULL, NULL),
	(9, 47, 1736985602531, 'Pp19C', '\xbcea7a46aaa8f9c6fc4c13e4fcb5277fd1d146d7e17888dada30f45b1f9e47e1', NULL, NULL),
	(9, 58, 1736985602580, 'Pp0JC', '\x4637450cf00296b6cf0fe4bc92b09dc9c60680e83aa5a4db9617409550de44f5', NULL, '[{"seat":0,"type":"went_out"},{"cards":[[],["QC"],["KC"]],"chips":[2,0,-2],"deal":1,"order":[0,1,2],"penalties":[0,10,10],"secret":"8badfa3663fc843deaa661917be2c851731a8b2d60f33dd652c0705111fd2a0b","type":"deal_ended"},{"chips":[2,0,-2],"penalties":[0,10,10],"places":[1,2,2],"type":"game_ended"}]'),
	(10, 9, 1736985602652, 'Pp26S', '\x6c318a02f60648d0d57a8da44992a172a1af0e9676f8913486a34f3086efbf7e', NULL, NULL),
	(10, 17, 1736985602698, 'Pp12S', '\xe0c093f99702decd0b804866f62728c93474c692d8b1ec13ab9ca46f87f4ea55', NULL, NULL),
	(10, 24, 1736985602746, 'Pp29H', '\x57e9019bc7203ab502f98370aa9ec94ac42b42cf5ebe622cc187d3e35b4da823', NULL, NULL),
	(10, 25, 1736985602746, 'Sr0', '\xedd02032077a319ee76de4e5b228ce48b64d528418773b9c1356b17bf689decf', NULL, NULL),
	(10, 36, 1736985602822, 'Pp2JH', '\x246d0233ff3cb20831c5ea5ea42068415b3cfa565ef5b5afd6ce6bfceae614c3', NULL, NULL),
	(10, 43, 1736985602870, 'Pp0AH', '\xa3d08620e7ad4c2fb21f9a5bf35795c44230795d5653bfe26ad915991b4a3e30', NULL, NULL),
	(10, 51, 1736985602925, 'Pp24C', '\xeb77edbe413929014a20016dfb92e91f06ff573dc16046dc2885067910f117a8', NULL, NULL),
	(13, 1, 1736985605048, 'C--', '\x6b202b1383bdac5648877bfe0a9800045e8233d13f579c6e5a658374cf070123', '{"commitments":["4720ae523a122a2108b9307447cab4ac70a53f369c0bd77c911ebb3fb970ca98"],"game":"mrmevbhlj6gnjz4bqcf6idsz","host":"hhoxjbojaz6brsi22rzau4i3","rules":{"chips":[2,0,-2],"deals":1,"ends":"first","must_play":true,"passes":null,"ruleset":"sevens/2","seats":3,"sevens":"held","tunnel":"off"},"turn_seconds":259200}', NULL),
	(15, 4, 1736985605152, 'J-1', '\x7d14c18a1da99670187c6ff6f31afbfa3ce99b3d6ec4e26822a3e9afd9288d28', '{"bot":null,"entropy":"barring","player":"ihbgibg4hauo5cmmzdz7lplt"}', NULL),
	(8, 3, 1736985602100, 'Xh-', '\x4a4e2694a52dc0c2dabc6b80bde79e7d0dbb1b8448d09b15726e5fc278424654', NULL, NULL),
	(9, 17, 1736985602332, 'Pp1JS', '\x85f5372317f17b43fc5ea9cb379d04c518522fd32f5d1674be84c7062984681c', NULL, NULL),
	(9, 24, 1736985602378, 'Pp210H', '\x1e15d18623d1d5121ba7ba3cdc396e981661f88ff65f00217b5bf55327bfb158', NULL, NULL),
	(9, 31, 1736985602427, 'Pp0KH', '\xe04a1a0cf4bdb51e2149d81ea436451ea93037a706c1865da7359e3d23a636f3', NULL, NULL),
	(9, 43, 1736985602504, 'Pp08C', '\x8607c52a1e9e1f80197e606dd332f7ab7441ee88f16611184e91aa8821173877', NULL, NULL),
	(9, 51, 1736985602551, 'Pp2QD', '\x06784786ab8a4c18b60a32882f9caab22d90d0306386936867c7039330ab01a1', NULL, NULL),
	(10, 4, 1736985602620, 'J-2', '\x41b1d671ea3a925c007a2b50ffcea90df509c4771aeb565ee6e8774b1cac1014', '{"bot":null,"entropy":"club_void","player":"ihbgibg4hauo5cmmzdz7lplt"}', '[{"deal":1,"sevens":[null,null,0,null],"type":"dealt"}]'),
	(10, 7, 1736985602646, 'Pp06D', '\x7190a4622e7c42b77315c01094958454c35ba560b0a44fecdbd9418bc1b09fa8', NULL, NULL),
	(10, 8, 1736985602646, 'Sr1', '\x0f49a2d4abf5f75494f916c2598522f936ff224b1af31066d3b5a675d6aa539a', NULL, NULL),
	(10, 20, 1736985602718, 'Pp1AS', '\x8cbda05b4b47e8e9c0090d99776e9b796708a89a592cf8b0238d9bb2963526a0', NULL, NULL),
	(10, 28, 1736985602768, 'Pp03D', '\x8d7fbb97cf873ad0932b8c7827bde074988cda3b5fc33ecb39605500afefeffc', NULL, NULL),
	(10, 35, 1736985602816, 'Pp110H', '\xb90cca510b84068d3428a3b8e8a6171c3f725d08e8f90314caebf96f4135ef76', NULL, NULL),
	(10, 42, 1736985602863, 'Pp22H', '\xdd2a51a008daf69108ab5a2508a792dd63d310386ca67900fc07769e33ff0003', NULL, NULL),
	(10, 50, 1736985602918, 'Pp1QD', '\xf658d3e7b7d03fd20bca4bf0e7e5699340c4ca0aee286899f2df4ed25d004a39', NULL, NULL),
	(14, 5, 1736985605092, 'J-0', '\xff9b70e39e02991b83df5f804496124e37d76333210c618393b38665517cade9', '{"bot":null,"entropy":"house_rules","player":"24drf6qoo6iieflgp625dmh5"}', NULL),
	(9, 3, 1736985602224, 'J-1', '\x8b0f32c4fbc2063d4255992836d8b49178e5aeeeea9396122efc11348b727da1', '{"bot":null,"entropy":"club_finished","player":"24drf6qoo6iieflgp625dmh5"}', NULL),
	(9, 10, 1736985602283, 'Pp04S', '\x732aacc8cea8e0b414124ae8dbdd9980f746625e3802448a3e1383fec3f82731', NULL, NULL),
	(9, 16, 1736985602325, 'Pp0AS', '\x0dd1319ae305c7f760b5af89f012b4f2c2537416b10a9bd8298e58a087b8dd3b', NULL, NULL),
	(9, 23, 1736985602372, 'Pp15H', '\xdebf14bac5391bf04a2b916a26aabea92107686bb44e8732ec2d25e7b7a55505', NULL, NULL),
	(9, 30, 1736985602420, 'Pp22H', '\x9888aea31610650154a5fb3261cb098283de985586f892744a45e281f94a641e', NULL, NULL),
	(9, 38, 1736985602470, 'Pp15C', '\xe3cd547dbb9e67ef08c4b7e86a06e5a7302446fd59b715910b5010d3da0ef179', NULL, NULL),
	(9, 45, 1736985602518, 'Pp210D', '\xed0948f8dd7c2d15d01f0def1e2bfb2571db67d6fb257e9e1fc35e41519892cf', NULL, NULL),
	(9, 53, 1736985602565, 'Pp1KD', '\x65fe10ba5d8083181da42f980f9e0700f8cd82bcdc08ddd1162a40e1ac3b51a5', NULL, NULL),
	(9, 54, 1736985602565, 'Sr2', '\x496260e03ffe7e22c9afa35f130a2dad072e88a7306810e45616d4523dbeaeae', NULL, NULL),
	(10, 2, 1736985602605, 'J-0', '\x17723df343f167f5a018d57cc9b9a370ec1f36875373f83a206850aa82d7604e', '{"bot":null,"entropy":"club_void","player":"hhoxjbojaz6brsi22rzau4i3"}', NULL),
	(10, 14, 1736985602684, 'Pp13S', '\x5474479d2dd332e833439d2534f23678f388b169218959d8843867231f957dc3', NULL, NULL),
	(10, 22, 1736985602732, 'Pp08H', '\xc54a643dc8458c3f285f70035fa4a1055039e07a595028d2fb48486373fc2793', NULL, NULL),
	(10, 30, 1736985602782, 'Pp29D', '\xdb3b6a9276066d33b193ba32872400fc53f93a6dc90ec786be7e82332ac1f1cd', NULL, NULL),
	(10, 37, 1736985602830, 'Pp04H', '\x117d76618a39db5c7ada9d4981e36dae73e5f4056a84c3c004a18a7baf267225', NULL, NULL),
	(10, 44, 1736985602879, 'Pp16C', '\x0b3f80b4e2ceb03c088ba210fe8231066954a086970e8da04fc85605a748d604', NULL, NULL),
	(10, 52, 1736985602932, 'Pp0KD', '\x3aa2e63f40055043decea4c36571eff57baddc2f8e1a5aef2efdf9f394a37f4c', NULL, NULL),
	(14, 6, 1736985605103, 'J-1', '\xc0c4aebe696d97290fac4337aff365bf9dfc18197e209c6f7a97d0df5ae8a3ca', '{"bot":null,"entropy":"house_rules","player":"fn7r74p3iinq3qtc5ngrzoez"}', '[{"deal":1,"sevens":[1,0,0,2],"type":"dealt"}]'),
	(15, 3, 1736985605138, 'J-0', '\x3cedad137c58b10a531529d3bdb7da95cf28f376f928832e46674860b110b9ee', '{"bot":null,"entropy":"barring","player":"hhoxjbojaz6brsi22rzau4i3"}', NULL),
	(9, 6, 1736985602255, 'Pp26S', '\xacfc42ad4eb1a91aed1bfb89cc3d0c2c2f149e4177bd20a8ea1abf315ec1a5b8', NULL, NULL),
	(9, 13, 1736985602303, 'Pp03S', '\x9951ff0dd38d066c41d305e3601f2a0ee6844175a006cdf7b73e9989e5557f7c', NULL, NULL),
	(9, 19, 1736985602345, 'Pp0QS', '\x45650a063d035a518a35a8ea3b2bd40e3542ad8bacf6335e43b1f0551e24f82e', NULL, NULL),
	(9, 26, 1736985602392, 'Pp1JH', '\xcf39595d2d2e0fa303655bee11ce43f6f2e7842fc16c6523d5de3433775e7d1f', NULL, NULL),
	(9, 33, 1736985602441, 'Pp2AH', '\xd87695596a35dcc1ff96dedecb480f9048152622d85253d24594d525c0506a12', NULL, NULL),
	(9, 34, 1736985602441, 'Sr0', '\xd819b52128a4421cd1ce4317b7c3613e7ccdc974960d3653b881506f61602dee', NULL, NULL),
	(9, 41, 1736985602490, 'Pp1AD', '\x70023ebd28307650f04002cd8fce90ad1f76e809652ea35be3c5d2131f64d13f', NULL, NULL),
	(9, 48, 1736985602538, 'Pp2JD', '\x43906356ce001b9b67e833b61d9765e0a45406adf58036bab48a2c25d2d145a8', NULL, NULL),
	(10, 1, 1736985602592, 'C--', '\x0e5edb14ec2257447a0df54fed33c5c37de598b4ce6e4c5716bd090d78b2cbd5', '{"commitments":["36ce22377834ab874553242a923cb3b1c6df9d1786343bf5e664377f855a9f0f"],"game":"qek5bxkpyvgci2uq2rx4fu5w","host":"hhoxjbojaz6brsi22rzau4i3","rules":{"chips":[2,0,-2],"deals":1,"ends":"first","must_play":true,"passes":null,"ruleset":"sevens/2","seats":3,"sevens":"held","tunnel":"off"},"turn_seconds":259200}', NULL),
	(10, 10, 1736985602658, 'Pp07C', '\x650742b1eb62e43831a2ba0cecabec4d4298ccb394a74acd50d7c112c50913ae', NULL, NULL),
	(10, 18, 1736985602705, 'Pp27H', '\x7049f3ace5e79e419235f248e21f1d71427b154b73729096e25c5dd71846cdc6', NULL, NULL),
	(10, 26, 1736985602754, 'Pp110S', '\x452ae356d6ed6770d07312771af3ad4d1966a4a9396bab73b2d4ca600148570b', NULL, NULL),
	(10, 33, 1736985602803, 'Pp29C', '\xdda80b537cb8583f43536b970e6659abffcfe46e226e5bbe99c23cd890efcbf3', NULL, NULL),
	(11, 1, 1736985604834, 'C--', '\x6cd66b350156c98cfb4e4725daa55841c07b967bbb61ef311e69d3927d037d20', '{"commitments":["4e571d321045a19550fe31783325b421a2cb54a41a0b9ee92d4ecdf562110b4d","b1033df7b11e4537b4cf487e25b365360989440c0d6f247467eb203c43e5dd07","113377829b268721bb0ab121642061b50bc39e61c11edbdee2bfb7ebd625fe97"],"game":"5t33u2dnnmrl74jmqg57tgec","host":"qhqxdhtbknyhmtzdnalhst24","rules":{"chips":[3,1,-1,-3],"deals":3,"passes":3,"ruleset":"sevens/1"},"turn_seconds":259200}', NULL),
	(11, 3, 1736985604888, 'Xh-', '\x6444d5cc7c865d66780b0ae0649ca15dabb9a51aade4c4dbeb5e8ca44c0f6c31', NULL, NULL),
	(12, 2, 1736985604998, 'J-1', '\xa810462b684be744889e3bc1509cbea8449c8b6ce3953d08abb5287f5c1099fd', '{"bot":null,"entropy":"","player":"hhoxjbojaz6brsi22rzau4i3"}', NULL),
	(15, 5, 1736985605164, 'Lh1', '\xf798b82d20c079eb7f7a9037af05aea07f04f2820825c82add3bf7a336f9c71b', NULL, NULL),
	(9, 9, 1736985602276, 'Pp28S', '\x4162a249158b3e9b9bbd823a67758c9a8377976424bebd77ddaa834718a4a4fb', NULL, NULL),
	(9, 22, 1736985602365, 'Pp06H', '\xed68fe1d872003e1dcadde730731f8852bc2c1b91d23017e6ed1cee04c21479c', NULL, NULL),
	(9, 29, 1736985602413, 'Pp1QH', '\x2100bd6bea1ed680ebf15033f1e7b3d8648a9c01713640d2f0dd5fb2cfe2a589', NULL, NULL),
	(9, 37, 1736985602462, 'Pp06C', '\xae152a3bb56455022a6145c1e59559a5747a0d7a118fc23b309d4325d9db87ca', NULL, NULL),
	(9, 44, 1736985602511, 'Pp14C', '\x714a02405993e15769a1e704b766d36f0f200905c43e4331311f6f89472afcb1', NULL, NULL),
	(10, 5, 1736985602635, 'Pp18D', '\x84c790a9c8ddeaacc02c9a7d2674adf99f530f8df72f3b14e4c41c66f1778a11', NULL, NULL),
	(10, 13, 1736985602678, 'Pp08C', '\xcd04ed377b49b21b08a774b2f6c293abaa3c316d17d590b80c8ee3f09f2f78bc', NULL, NULL),
	(10, 21, 1736985602725, 'Pp25D', '\x651867edf13f4d75fb60ac1d1b468f747e51de298549306c19248137861a62b9', NULL, NULL),
	(10, 29, 1736985602775, 'Pp1JS', '\xce54f89b64735f4834d3c9eb7de6dae3a80e9b32a9c54dc3c206b0644eb5a21e', NULL, NULL),
	(10, 40, 1736985602849, 'Pp0QH', '\x493544d7c7d9ba420f7cc45b826af19b9341bc1e2918a4b88cc79eccaf339b1d', NULL, NULL),
	(10, 47, 1736985602901, 'Pp1JD', '\xd0eca60c6ce6f559e4431b51a617246f70120ee58879c2b3545ff38363a5e3d3', NULL, NULL),
	(11, 2, 1736985604853, 'J-0', '\x8a7a6d96be1a9a69f7dd0038b8773e6757b7f29bd6ac41683a91001c545118fb', '{"bot":null,"entropy":"declined","player":"qhqxdhtbknyhmtzdnalhst24"}', NULL);


--
-- Data for Name: feeds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feeds VALUES
	('24drf6qoo6iieflgp625dmh5', 0, 3205869071);


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES
	(2, '7nzcuamzdlpse6cgmvjvqwcv', false, NULL, NULL, 0, 'finished', 58, '\xd76806863244bc515a0bc931570e8c7f0f9c1a018a1f9d1e18e496bde4116122', NULL, NULL, 'sevens/1', false),
	(1, 'pcop2j7ahhzw3nazubeab2rq', false, NULL, NULL, 0, 'cancelled', 3, '\x52802b4f3e24262090090f6661fa7c34903f2235422ab1828d5722a74ef61fcf', NULL, NULL, 'sevens/1', false),
	(10, 'qek5bxkpyvgci2uq2rx4fu5w', false, NULL, NULL, 2912310742804929195, 'finished', 54, '\x6a77f42cf783d8be842c374297c47238294ab7fb465c7b8ce2a1e6d5cc4eef61', NULL, NULL, 'sevens/2', true),
	(5, '4b4ytypjvdkpw3qkh2dbv26z', true, '\xf3f695a9ff49e01f86652887efbf7b775acd9e91de7213eb8f3c1907e5ffba42', '\x9e006b7bdcde48c58dfa2c3509cde87a16840feda3827b4481d7f3415de64621', 1894100371012960573, 'waiting', 7, '\x48a2916b17d9b2300cc60611f8718975924c597b75d3353157f9344e767d7206', NULL, 1738195201602, 'sevens/1', false),
	(3, 'xo2gcbbou34plxhcvr5yomur', false, NULL, NULL, 1894100371012960573, 'playing', 10, '\xa56f6c8b8bb44fbff5884142b29f4f840e4de9dc0384227efa08a18deb8cd88f', 0, 1737180001291, 'sevens/1', false),
	(6, 'gpe6buadltsyzlfvnfnoe4jl', true, NULL, NULL, 1894100371012960573, 'playing', 5, '\x3deb539c8ebe546eb434c75c5600007719bdad81fa84561464e608c2cc51e189', 2, 1737180001668, 'sevens/1', false),
	(7, '4a37wcxgaftkmefucj5m6mxy', false, NULL, NULL, 1894100371012960573, 'playing', 69, '\x05ac452be7d04f64cdd504340ca1d7c067d9f5e6e2dda79f45f6fa79ff5ec735', 0, 1737180001704, 'sevens/1', false),
	(4, 'k4ezmqbtark5ied54zyika4r', true, NULL, NULL, 2278122667996483519, 'finished', 42, '\x28b83a30f4fac1ff1cbf1fac5433e94d891637dcf67d32f5d7031ab27e7edebd', NULL, NULL, 'sevens/1', false),
	(8, '7kgyoizopfd4ixwyfnsc63oi', false, '\x01c22564ebba164fc3efee5371d1004ffdbfabfd5ac73eae75d3b82a9a4a08e0', '\xc70db861ad91e3b8ce0e0d223a135d439b93657f6b71b81ea2610c9e21da1484', 0, 'cancelled', 3, '\x4a4e2694a52dc0c2dabc6b80bde79e7d0dbb1b8448d09b15726e5fc278424654', NULL, NULL, 'sevens/1', false),
	(11, '5t33u2dnnmrl74jmqg57tgec', false, NULL, NULL, 8824913368563269888, 'cancelled', 3, '\x6444d5cc7c865d66780b0ae0649ca15dabb9a51aade4c4dbeb5e8ca44c0f6c31', NULL, NULL, 'sevens/1', false),
	(12, 'tk7x2xik6yrmbnkqftyfqfst', false, NULL, NULL, 448930294147574311, 'waiting', 2, '\xa810462b684be744889e3bc1509cbea8449c8b6ce3953d08abb5287f5c1099fd', NULL, 1738195204975, 'sevens/2', true),
	(13, 'mrmevbhlj6gnjz4bqcf6idsz', false, NULL, NULL, 0, 'waiting', 1, '\x6b202b1383bdac5648877bfe0a9800045e8233d13f579c6e5a658374cf070123', NULL, 1738195205048, 'sevens/2', true),
	(14, 'ncvjg66cimsava7r2ovwy6pa', true, NULL, NULL, 0, 'playing', 6, '\xc0c4aebe696d97290fac4337aff365bf9dfc18197e209c6f7a97d0df5ae8a3ca', 0, 1737180005103, 'sevens/2', false),
	(15, 'exx2swoo5kvyc7t4ib5el742', false, NULL, NULL, 6951270713719613940, 'waiting', 5, '\xf798b82d20c079eb7f7a9037af05aea07f04f2820825c82add3bf7a336f9c71b', NULL, 1738195205127, 'sevens/1', false),
	(9, '7tkc6m6zpdbo2hjfwm74cjhw', false, NULL, NULL, 6105298997545182419, 'finished', 58, '\x4637450cf00296b6cf0fe4bc92b09dc9c60680e83aa5a4db9617409550de44f5', NULL, NULL, 'sevens/2', true);


--
-- Data for Name: heartbeat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeat VALUES
	(0, 1736985606252);


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invitations VALUES
	(12, 'ihbgibg4hauo5cmmzdz7lplt', 0, false, false, true, 1736985604975),
	(12, '24drf6qoo6iieflgp625dmh5', 2, false, false, true, 1736985604975),
	(12, 'hhoxjbojaz6brsi22rzau4i3', NULL, false, false, true, 1736985604975),
	(13, 'hhoxjbojaz6brsi22rzau4i3', 1, false, false, true, 1736985605048),
	(13, '24drf6qoo6iieflgp625dmh5', 2, false, false, true, 1736985605048),
	(13, 'ihbgibg4hauo5cmmzdz7lplt', 0, false, false, true, 1736985605048),
	(15, 'ihbgibg4hauo5cmmzdz7lplt', NULL, true, false, false, 0);


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.members VALUES
	('cq3srt54oicc33hjckowti3v', 3, 'playing', NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('czefhjsxfqpywk2qo2kn34qo', 3, 'playing', 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('cq3srt54oicc33hjckowti3v', 1, 'cancelled', NULL, NULL, NULL, NULL, 1736985601298, NULL, NULL, NULL, NULL),
	('x5gakbvascjr7outezfw2kye', 1, 'cancelled', 0, NULL, NULL, NULL, 1736985601298, NULL, NULL, NULL, NULL),
	('cq3srt54oicc33hjckowti3v', 2, 'finished', NULL, NULL, NULL, NULL, 1736985601286, NULL, NULL, NULL, NULL),
	('czefhjsxfqpywk2qo2kn34qo', 2, 'finished', 0, 4, 1, 1, 1736985601286, true, 1, 4, 1),
	('cq3srt54oicc33hjckowti3v', 4, 'finished', 0, 1, 3, 1, 1736985601593, false, 4, 4, 1),
	('x5gakbvascjr7outezfw2kye', 4, 'finished', 1, 4, 0, 3, 1736985601593, true, 4, 4, 1),
	('czefhjsxfqpywk2qo2kn34qo', 4, 'finished', 2, 3, 87, -3, 1736985601593, false, 4, 4, 1),
	('smnwagxfbivtkgpf2hge6upv', 4, 'finished', 3, 2, 32, -1, 1736985601593, false, 4, 4, 1),
	('cq3srt54oicc33hjckowti3v', 5, 'waiting', 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('cq3srt54oicc33hjckowti3v', 6, 'playing', 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('x5gakbvascjr7outezfw2kye', 6, 'playing', 1, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('czefhjsxfqpywk2qo2kn34qo', 6, 'playing', 2, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('7tsf5v4m7kxlyq3fswlrjwfz', 6, 'playing', 3, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('cq3srt54oicc33hjckowti3v', 7, 'playing', 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('x5gakbvascjr7outezfw2kye', 7, 'playing', 1, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('smnwagxfbivtkgpf2hge6upv', 7, 'playing', 2, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('cq3srt54oicc33hjckowti3v', 8, 'cancelled', 0, NULL, NULL, NULL, 1736985602100, NULL, NULL, NULL, NULL),
	('hhoxjbojaz6brsi22rzau4i3', 9, 'finished', 0, 1, 0, 2, 1736985602580, false, 3, 3, 1),
	('24drf6qoo6iieflgp625dmh5', 9, 'finished', 1, 2, 10, 0, 1736985602580, false, 3, 3, 1),
	('ihbgibg4hauo5cmmzdz7lplt', 9, 'finished', 2, 2, 10, -2, 1736985602580, false, 3, 3, 1),
	('hhoxjbojaz6brsi22rzau4i3', 10, 'finished', 0, 3, 16, -2, 1736985602945, false, 3, 3, 1),
	('24drf6qoo6iieflgp625dmh5', 10, 'finished', 1, 2, 10, 0, 1736985602945, false, 3, 3, 1),
	('ihbgibg4hauo5cmmzdz7lplt', 10, 'finished', 2, 1, 0, 2, 1736985602945, false, 3, 3, 1),
	('qhqxdhtbknyhmtzdnalhst24', 11, 'cancelled', 0, NULL, NULL, NULL, 1736985604888, NULL, NULL, NULL, NULL),
	('hhoxjbojaz6brsi22rzau4i3', 12, 'waiting', 1, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('hhoxjbojaz6brsi22rzau4i3', 13, 'waiting', NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('24drf6qoo6iieflgp625dmh5', 14, 'playing', 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('fn7r74p3iinq3qtc5ngrzoez', 14, 'playing', 1, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	('hhoxjbojaz6brsi22rzau4i3', 15, 'waiting', 0, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL);


--
-- Data for Name: memberships; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memberships VALUES
	(1, 1, 'hhoxjbojaz6brsi22rzau4i3', 1736985602148),
	(2, 1, '24drf6qoo6iieflgp625dmh5', 1736985602157),
	(3, 1, 'ihbgibg4hauo5cmmzdz7lplt', 1736985602168),
	(4, 1, 'fn7r74p3iinq3qtc5ngrzoez', 1736985602176),
	(5, 1, '42qoap7soybeddxr7eqwg6pd', 1736985602184);


--
-- Data for Name: notices; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.notices VALUES
	('aS8FbcD5KoV22kL', 'czefhjsxfqpywk2qo2kn34qo', 'game_started', 1735689601587, '7nzcuamzdlpse6cgmvjvqwcv', 7, 'playing', 1735689601587, NULL, NULL),
	('xtlWntZzphPwT2p', 'czefhjsxfqpywk2qo2kn34qo', 'timed_out', 1736035201277, '7nzcuamzdlpse6cgmvjvqwcv', 11, 'playing', 1736035201277, NULL, NULL),
	('-q5uhOGVM31tzCr', 'czefhjsxfqpywk2qo2kn34qo', 'game_started', 1736035201375, 'xo2gcbbou34plxhcvr5yomur', 6, 'playing', 1736035201375, NULL, NULL),
	('Ba4BO1p8IFjG_9F', 'czefhjsxfqpywk2qo2kn34qo', 'resigned', 1736985601286, '7nzcuamzdlpse6cgmvjvqwcv', 58, 'finished', 1736985601286, NULL, NULL),
	('JptdXzECiUFxse5', 'czefhjsxfqpywk2qo2kn34qo', 'game_ended', 1736985601286, '7nzcuamzdlpse6cgmvjvqwcv', 58, 'finished', 1736985601286, NULL, NULL),
	('BHlPrAD7gu1q5oj', 'x5gakbvascjr7outezfw2kye', 'game_ended', 1736985601298, 'pcop2j7ahhzw3nazubeab2rq', 3, 'cancelled', 1736985601298, NULL, NULL),
	('i8Wisc1BlirggJC', 'czefhjsxfqpywk2qo2kn34qo', 'timed_out', 1736985601291, 'xo2gcbbou34plxhcvr5yomur', 10, 'playing', 1736985601291, NULL, NULL),
	('FtJuFu7cZRV4CJU', 'cq3srt54oicc33hjckowti3v', 'game_started', 1736985601428, 'k4ezmqbtark5ied54zyika4r', 5, 'playing', 1736985601428, NULL, NULL),
	('uyn0RYV-qtQAOTV', 'x5gakbvascjr7outezfw2kye', 'game_started', 1736985601428, 'k4ezmqbtark5ied54zyika4r', 5, 'playing', 1736985601428, NULL, NULL),
	('0Ej-sTrBMeI2FYT', 'czefhjsxfqpywk2qo2kn34qo', 'game_started', 1736985601428, 'k4ezmqbtark5ied54zyika4r', 5, 'playing', 1736985601428, NULL, NULL),
	('dJUms06sUEnl2nH', 'cq3srt54oicc33hjckowti3v', 'game_ended', 1736985601593, 'k4ezmqbtark5ied54zyika4r', 42, 'finished', 1736985601593, NULL, NULL),
	('8pZWRwYqF8xPSC9', 'x5gakbvascjr7outezfw2kye', 'game_ended', 1736985601593, 'k4ezmqbtark5ied54zyika4r', 42, 'finished', 1736985601593, NULL, NULL),
	('ZBVOLupXB3EyIQS', 'czefhjsxfqpywk2qo2kn34qo', 'game_ended', 1736985601593, 'k4ezmqbtark5ied54zyika4r', 42, 'finished', 1736985601593, NULL, NULL),
	('lu2WTm80ajZ_M7I', 'cq3srt54oicc33hjckowti3v', 'game_started', 1736985601668, 'gpe6buadltsyzlfvnfnoe4jl', 5, 'playing', 1736985601668, NULL, NULL),
	('KW69QKrqAurKk4z', 'x5gakbvascjr7outezfw2kye', 'game_started', 1736985601668, 'gpe6buadltsyzlfvnfnoe4jl', 5, 'playing', 1736985601668, NULL, NULL),
	('ExyKYknuOolNvAN', 'czefhjsxfqpywk2qo2kn34qo', 'game_started', 1736985601668, 'gpe6buadltsyzlfvnfnoe4jl', 5, 'playing', 1736985601668, NULL, NULL),
	('V79zS38zEZftM_4', '7tsf5v4m7kxlyq3fswlrjwfz', 'game_started', 1736985601668, 'gpe6buadltsyzlfvnfnoe4jl', 5, 'playing', 1736985601668, NULL, NULL),
	('FaffW14e1naVTeq', 'cq3srt54oicc33hjckowti3v', 'game_started', 1736985601704, '4a37wcxgaftkmefucj5m6mxy', 5, 'playing', 1736985601704, NULL, NULL),
	('3cWNNMGekzyhnLO', 'x5gakbvascjr7outezfw2kye', 'game_started', 1736985601704, '4a37wcxgaftkmefucj5m6mxy', 5, 'playing', 1736985601704, NULL, NULL),
	('78eQgZniSTqk-QK', 'cq3srt54oicc33hjckowti3v', 'game_ended', 1736985602100, '7kgyoizopfd4ixwyfnsc63oi', 3, 'cancelled', 1736985602100, NULL, NULL),
	('TXqDVYmwsgLIFMM', 'ihbgibg4hauo5cmmzdz7lplt', 'invited', 1736985602199, '7tkc6m6zpdbo2hjfwm74cjhw', 1, 'waiting', 1736985602199, NULL, NULL),
	('sjbd0-dSQbrHeTN', 'hhoxjbojaz6brsi22rzau4i3', 'game_started', 1736985602233, '7tkc6m6zpdbo2hjfwm74cjhw', 4, 'playing', 1736985602233, NULL, NULL),
	('cHgo_1t6XUMZYKt', 'ihbgibg4hauo5cmmzdz7lplt', 'game_started', 1736985602233, '7tkc6m6zpdbo2hjfwm74cjhw', 4, 'playing', 1736985602233, NULL, NULL),
	('nUTIf1AhwcVhWng', 'hhoxjbojaz6brsi22rzau4i3', 'game_ended', 1736985602580, '7tkc6m6zpdbo2hjfwm74cjhw', 58, 'finished', 1736985602580, NULL, NULL),
	('n4dBWQnzydQS_Ay', 'ihbgibg4hauo5cmmzdz7lplt', 'game_ended', 1736985602580, '7tkc6m6zpdbo2hjfwm74cjhw', 58, 'finished', 1736985602580, NULL, NULL),
	('6gBOId_rPHIXPQ4', 'ihbgibg4hauo5cmmzdz7lplt', 'invited', 1736985602592, 'qek5bxkpyvgci2uq2rx4fu5w', 1, 'waiting', 1736985602592, NULL, NULL),
	('kd2n42AmwL--fjN', 'hhoxjbojaz6brsi22rzau4i3', 'game_started', 1736985602620, 'qek5bxkpyvgci2uq2rx4fu5w', 4, 'playing', 1736985602620, NULL, NULL),
	('Rqg368j3Ebpk2eL', 'ihbgibg4hauo5cmmzdz7lplt', 'game_started', 1736985602620, 'qek5bxkpyvgci2uq2rx4fu5w', 4, 'playing', 1736985602620, NULL, NULL),
	('8UgQw4Xd-JrjFy3', 'hhoxjbojaz6brsi22rzau4i3', 'game_ended', 1736985602945, 'qek5bxkpyvgci2uq2rx4fu5w', 54, 'finished', 1736985602945, NULL, NULL),
	('inUwVa6P2FbMiLm', 'ihbgibg4hauo5cmmzdz7lplt', 'game_ended', 1736985602945, 'qek5bxkpyvgci2uq2rx4fu5w', 54, 'finished', 1736985602945, NULL, NULL),
	('FufE3TwmNOvmavP', 'hhoxjbojaz6brsi22rzau4i3', 'voided', 1736985603869, 'qek5bxkpyvgci2uq2rx4fu5w', 54, 'finished', 1736985603869, NULL, NULL),
	('mqXA5ATxBG_RKLz', 'ihbgibg4hauo5cmmzdz7lplt', 'voided', 1736985603869, 'qek5bxkpyvgci2uq2rx4fu5w', 54, 'finished', 1736985603869, NULL, NULL),
	('8JSkLG_QclCpd0l', '24drf6qoo6iieflgp625dmh5', 'invited', 1736985602199, '7tkc6m6zpdbo2hjfwm74cjhw', 1, 'waiting', 1736985602199, 1602869274, NULL),
	('26k-TPByA2UoN1l', '24drf6qoo6iieflgp625dmh5', 'game_started', 1736985602233, '7tkc6m6zpdbo2hjfwm74cjhw', 4, 'playing', 1736985602233, 1602869275, NULL),
	('oRC7NHjxEZGNGEb', '24drf6qoo6iieflgp625dmh5', 'game_ended', 1736985602580, '7tkc6m6zpdbo2hjfwm74cjhw', 58, 'finished', 1736985602580, 1602869276, NULL),
	('6afBKXasri7Tp1f', '24drf6qoo6iieflgp625dmh5', 'invited', 1736985602592, 'qek5bxkpyvgci2uq2rx4fu5w', 1, 'waiting', 1736985602592, 1602869277, NULL),
	('MsDw9_K8nXVs6_3', '24drf6qoo6iieflgp625dmh5', 'game_started', 1736985602620, 'qek5bxkpyvgci2uq2rx4fu5w', 4, 'playing', 1736985602620, 1602869278, NULL),
	('ZI16DsFxQLiOp--', '24drf6qoo6iieflgp625dmh5', 'game_ended', 1736985602945, 'qek5bxkpyvgci2uq2rx4fu5w', 54, 'finished', 1736985602945, 1602869279, NULL),
	('SvlJGibauwx9no5', '24drf6qoo6iieflgp625dmh5', 'voided', 1736985603869, 'qek5bxkpyvgci2uq2rx4fu5w', 54, 'finished', 1736985603869, 1602869280, NULL),
	('SNtnkbe6t--EFzb', '24drf6qoo6iieflgp625dmh5', 'invited', 1736985604834, '5t33u2dnnmrl74jmqg57tgec', 1, 'waiting', 1736985604834, 1602869281, NULL),
	('6-8GpC4RSrmX7Mj', 'ihbgibg4hauo5cmmzdz7lplt', 'invited', 1736985604975, 'tk7x2xik6yrmbnkqftyfqfst', 1, 'waiting', 1736985604975, NULL, NULL),
	('ycAxAO_WeV-y38D', 'ihbgibg4hauo5cmmzdz7lplt', 'invited', 1736985605048, 'mrmevbhlj6gnjz4bqcf6idsz', 1, 'waiting', 1736985605048, NULL, NULL),
	('mxGAFDtUzOc9LlL', 'fn7r74p3iinq3qtc5ngrzoez', 'game_started', 1736985605103, 'ncvjg66cimsava7r2ovwy6pa', 6, 'playing', 1736985605103, NULL, NULL),
	('2KD961ZBNjYINOB', 'ihbgibg4hauo5cmmzdz7lplt', 'unseated', 1736985605164, 'exx2swoo5kvyc7t4ib5el742', 5, 'waiting', 1736985605164, NULL, NULL),
	('wdI3RcXDrdBPdzg', '24drf6qoo6iieflgp625dmh5', 'invited', 1736985604975, 'tk7x2xik6yrmbnkqftyfqfst', 1, 'waiting', 1736985604975, 3205869068, NULL),
	('bOBF3wAu-kReFx2', '24drf6qoo6iieflgp625dmh5', 'invited', 1736985605048, 'mrmevbhlj6gnjz4bqcf6idsz', 1, 'waiting', 1736985605048, 3205869069, NULL),
	('EezEHg6Y-a6XBob', '24drf6qoo6iieflgp625dmh5', 'game_started', 1736985605103, 'ncvjg66cimsava7r2ovwy6pa', 6, 'playing', 1736985605103, 3205869070, NULL),
	('3dSiFFmQ6vL2JKQ', '24drf6qoo6iieflgp625dmh5', 'your_turn', 1736985605103, 'ncvjg66cimsava7r2ovwy6pa', 6, 'playing', 1736985605539, 3205869071, 6);


--
-- Data for Name: outages; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox VALUES
	('msg_H8AaFAfPYZ3_2to', 'cq3srt54oicc33hjckowti3v', '{"id": "msg_H8AaFAfPYZ3_2to", "type": "your_turn", "timestamp": "2025-01-16T00:00:02.077Z", "data": {"game": "4a37wcxgaftkmefucj5m6mxy", "version": 69, "status": "playing", "player": "cq3srt54oicc33hjckowti3v"}}', 1736985602077, 1736985607659, 2, 7),
	('msg_6-8GpC4RSrmX7Mj', 'ihbgibg4hauo5cmmzdz7lplt', '{"id": "msg_6-8GpC4RSrmX7Mj", "type": "invited", "timestamp": "2025-01-16T00:00:04.975Z", "data": {"game": "tk7x2xik6yrmbnkqftyfqfst", "version": 1, "status": "waiting", "player": "ihbgibg4hauo5cmmzdz7lplt"}}', 1736985604975, 1736985606894, 1, NULL),
	('msg_78eQgZniSTqk-QK', 'cq3srt54oicc33hjckowti3v', '{"id": "msg_78eQgZniSTqk-QK", "type": "game_ended", "timestamp": "2025-01-16T00:00:02.100Z", "data": {"game": "7kgyoizopfd4ixwyfnsc63oi", "version": 3, "status": "cancelled", "player": "cq3srt54oicc33hjckowti3v"}}', 1736985602100, 1736985608798, 2, NULL),
	('msg_ycAxAO_WeV-y38D', 'ihbgibg4hauo5cmmzdz7lplt', '{"id": "msg_ycAxAO_WeV-y38D", "type": "invited", "timestamp": "2025-01-16T00:00:05.048Z", "data": {"game": "mrmevbhlj6gnjz4bqcf6idsz", "version": 1, "status": "waiting", "player": "ihbgibg4hauo5cmmzdz7lplt"}}', 1736985605048, 1736985606715, 1, NULL);


--
-- Data for Name: plans; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.plans VALUES
	(6, '7tsf5v4m7kxlyq3fswlrjwfz', 1, 'KC QD 10D 6D 5D 4H 2H KS 10S 8S 5S 3S', 'pass', NULL, false);


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES
	('cq3srt54oicc33hjckowti3v', 'Aiko', 1735689601496, false, false),
	('x5gakbvascjr7outezfw2kye', 'Zoë 七並べ 🂧', 1735689601528, false, false),
	('czefhjsxfqpywk2qo2kn34qo', '=Bo, "B"', 1735689601534, false, false),
	('7tsf5v4m7kxlyq3fswlrjwfz', 'Eli', 1736985601638, false, false),
	('smnwagxfbivtkgpf2hge6upv', 'Erased player', 1735689601539, true, false),
	('hhoxjbojaz6brsi22rzau4i3', 'Kei', 1736985602126, false, false),
	('24drf6qoo6iieflgp625dmh5', 'Lu', 1736985602130, false, false),
	('ihbgibg4hauo5cmmzdz7lplt', 'Mo;=1+1;', 1736985602133, false, false),
	('fn7r74p3iinq3qtc5ngrzoez', 'Nia', 1736985602137, false, false),
	('42qoap7soybeddxr7eqwg6pd', 'Oz', 1736985602140, false, true),
	('qhqxdhtbknyhmtzdnalhst24', 'Erased player', 1736985602143, true, false);


--
-- Data for Name: probes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.probes VALUES
	(40, NULL),
	(87, NULL),
	(261, NULL),
	(603, NULL),
	(246, NULL),
	(321, NULL),
	(422, NULL),
	(315, NULL),
	(84, NULL);


--
-- Data for Name: push_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.push_keys VALUES
	(0, '\x2d2ccb320be729ff4394051e65d088c90d5d9efce05dac2d3195d78fed44c6ee');


--
-- Data for Name: push_outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.push_outbox VALUES
	('gcxgmwrsiqoyreg3npwuqq3cmsg_wdI3RcXDrdBPdzg', 'gcxgmwrsiqoyreg3npwuqq3c', '{"notice": {"id": "msg_wdI3RcXDrdBPdzg", "type": "invited", "timestamp": "2025-01-16T00:00:04.975Z", "data": {"game": "tk7x2xik6yrmbnkqftyfqfst", "version": 1, "status": "waiting", "player": "24drf6qoo6iieflgp625dmh5"}}, "expires_at": 1737590404975}', 1736985604975, 1736985606930, 1, NULL),
	('gcxgmwrsiqoyreg3npwuqq3cmsg_bOBF3wAu-kReFx2', 'gcxgmwrsiqoyreg3npwuqq3c', '{"notice": {"id": "msg_bOBF3wAu-kReFx2", "type": "invited", "timestamp": "2025-01-16T00:00:05.048Z", "data": {"game": "mrmevbhlj6gnjz4bqcf6idsz", "version": 1, "status": "waiting", "player": "24drf6qoo6iieflgp625dmh5"}}, "expires_at": 1737590405048}', 1736985605048, 1736985606607, 1, NULL),
	('gcxgmwrsiqoyreg3npwuqq3cmsg_3dSiFFmQ6vL2JKQ', 'gcxgmwrsiqoyreg3npwuqq3c', '{"notice": {"id": "msg_3dSiFFmQ6vL2JKQ", "type": "your_turn", "timestamp": "2025-01-16T00:00:05.103Z", "data": {"game": "ncvjg66cimsava7r2ovwy6pa", "version": 6, "status": "playing", "player": "24drf6qoo6iieflgp625dmh5"}}, "expires_at": 1737244805103}', 1736985605103, 1736985625103, 0, 14),
	('gcxgmwrsiqoyreg3npwuqq3cmsg_EezEHg6Y-a6XBob', 'gcxgmwrsiqoyreg3npwuqq3c', '{"notice": {"id": "msg_EezEHg6Y-a6XBob", "type": "game_started", "timestamp": "2025-01-16T00:00:05.103Z", "data": {"game": "ncvjg66cimsava7r2ovwy6pa", "version": 6, "status": "playing", "player": "24drf6qoo6iieflgp625dmh5"}}, "expires_at": 1737590405103}', 1736985605103, 1736985606821, 1, NULL);


--
-- Data for Name: rematches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rematches VALUES
	(9, 13);


--
-- Data for Name: remedies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.remedies VALUES
	(1, 'qek5bxkpyvgci2uq2rx4fu5w', 'void', 'Played twice', 1736985603864),
	(2, '42qoap7soybeddxr7eqwg6pd', 'ban', 'Rude', 1736985604781);


--
-- Data for Name: result_counts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.result_counts VALUES
	(1, 3);


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rounds VALUES
	(1, 1, 'tk7x2xik6yrmbnkqftyfqfst', NULL);


--
-- Data for Name: signing_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.signing_keys VALUES
	(1, '2be5d56b565e0cc4b6bf999e65a26e7f37cdb6aa431d7c0747d102a7b623f154', 1735689600898, '\x591aac3c96f8d44eeb23abe232f7f0466489d63eb0607cac5b0f30cdf1da126b', true);


--
-- Data for Name: subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.subscriptions VALUES
	('gcxgmwrsiqoyreg3npwuqq3c', '24drf6qoo6iieflgp625dmh5', 'http://127.0.0.1:41541/push', 'e9XUfkRvzsKj2BFzYRDleA', 'BDqVvC0wCxHOg1t3T7-BlYPg0VVIXP0LpRUePbFIFxvAS99YYkLyKK717qKbjt-7YkdrlAhkyOw6FuNjOTBy48Q', 'http://127.0.0.1:41225', 1736985605128, 503, 'The receiver answered 503, not 2xx.', NULL);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES
	(1, 'vzrfsfrph4wxsic2mj7r3r2k', '\xe1fcaea1faf5459804d15afca1e2ae5ae8d7ec371c945384b1bb01fec6dbc945', 'cq3srt54oicc33hjckowti3v', 'first', 1735689601496, 'all'),
	(2, 'vm23arpodcl4z2kyo63httm2', '\x9edd1581ff27d73c1734971f9b0f29c2248f63dcca075f61dab700c1c30a22fa', 'x5gakbvascjr7outezfw2kye', 'first', 1735689601528, 'all'),
	(3, '72pu4dmenvzyyd5u5hqbg64w', '\x556fb2a81a679a509a3d15183b1479b046db19ddd95892b3783861526216194c', 'czefhjsxfqpywk2qo2kn34qo', 'first', 1735689601534, 'all'),
	(5, 'x76b3mtioumgyvg3eo6dq6i2', '\xfca4d7e83121a6eb839a22899b0fff13557159e7489f5dd8fb6d02c8fcb8a49f', '7tsf5v4m7kxlyq3fswlrjwfz', 'first', 1736985601638, 'all'),
	(6, 'fz7zdj26jhyv7b46csxrxz6v', '\xba2fbe784093001ea15a7d1d6e8634d6bcbabe243a61fd359e45504d00ea242b', 'cq3srt54oicc33hjckowti3v', 'Phone', 1736985602107, 'all'),
	(7, 'mrjqbx5pjmuy4lo66wabjrrv', NULL, 'cq3srt54oicc33hjckowti3v', 'Lost', 1736985602115, 'all'),
	(8, 'ojbs2cooamommxsgvlprjz7r', '\x15e9b85d9db7ec64ff578008b3b32c753f0c56cde4673ea56d08c8fe1e63d12b', 'hhoxjbojaz6brsi22rzau4i3', 'first', 1736985602126, 'all'),
	(9, 'gcxgmwrsiqoyreg3npwuqq3c', '\x97ecc74946afe918886483887180749524c37f2eba630d027185d62a89f0b9e9', '24drf6qoo6iieflgp625dmh5', 'first', 1736985602130, 'all'),
	(10, 'cdujecqazauisa3fwqr3al4f', '\x203758b784e3cea8755a7523f88c30316de97d7312cf1eafff1aaef07b317ea6', 'ihbgibg4hauo5cmmzdz7lplt', 'first', 1736985602133, 'all'),
	(11, 'nbrevpk74kgqaufd243ivmtf', '\x2b795544e8bec6b0d9e4f7268469e55dbe014d503c00fb7eebbbc7acfaf21b14', 'fn7r74p3iinq3qtc5ngrzoez', 'first', 1736985602137, 'all'),
	(12, 'fv2gw3bcnjwi6tael2i2xl6n', '\x21e23f4a043502c624394c2f865fd3fc672a9b630306f916de0b42a734da3791', '42qoap7soybeddxr7eqwg6pd', 'first', 1736985602140, 'all'),
	(14, 'no5hjypafepm7wldto2loxnt', '\xc85210a12384010410832caeed7bcc15d37edfa2544f9780980ef66e6ebb5bfc', '24drf6qoo6iieflgp625dmh5', 'An app', 1736985605177, 'play');


--
-- Data for Name: voids; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.voids VALUES
	(10, 'Played twice', 1736985603864);


--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES
	('cq3srt54oicc33hjckowti3v', 'http://127.0.0.1:41541/hook', 'whsec_DmDbs8JNpaOOZFv7lbfq+Q+OuO0I5oK6', 1736985605024, 503, 'The receiver answered 503, not 2xx.', NULL, NULL, 'your_turn game_ended', 'standard', 'http://127.0.0.1:41225'),
	('ihbgibg4hauo5cmmzdz7lplt', 'http://127.0.0.1:41541/api/webhooks/1/token', 'whsec_79dNaxFAQnLiVRJsWd5Mml0QiJONh58D', 1736985605084, 503, 'The receiver answered 503, not 2xx.', NULL, NULL, 'invited', 'discord', 'http://127.0.0.1:41225');


--
-- Name: clubs_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.clubs_key_seq', 1, true);


--
-- Name: games_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.games_key_seq', 15, true);


--
-- Name: memberships_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.memberships_key_seq', 6, true);


--
-- Name: remedies_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.remedies_key_seq', 2, true);


--
-- Name: signing_keys_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.signing_keys_key_seq', 1, true);


--
-- Name: tokens_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tokens_key_seq', 14, true);


--
-- Name: absences absences_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_pkey PRIMARY KEY (player_id, began_at);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (club_key, since);


--
-- Name: club_games club_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_games
    ADD CONSTRAINT club_games_pkey PRIMARY KEY (game_key);


--
-- Name: clubs clubs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (key);


--
-- Name: codes codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (digest);


--
-- Name: deal_secrets deal_secrets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deal_secrets
    ADD CONSTRAINT deal_secrets_pkey PRIMARY KEY (game_key, deal);


--
-- Name: declines declines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.declines
    ADD CONSTRAINT declines_pkey PRIMARY KEY (player_id, host_id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_key, version);


--
-- Name: feeds feeds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (player_id);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (key);


--
-- Name: heartbeat heartbeat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (key);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (game_key, player_id);


--
-- Name: members members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (player_id, game_key);


--
-- Name: memberships memberships_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (key);


--
-- Name: notices notices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);


--
-- Name: outages outages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (began_at);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: plans plans_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (game_key, player_id);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: probes probes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.probes
    ADD CONSTRAINT probes_pkey PRIMARY KEY (key);


--
-- Name: push_keys push_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT push_keys_pkey PRIMARY KEY (key);


--
-- Name: push_outbox push_outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_outbox
    ADD CONSTRAINT push_outbox_pkey PRIMARY KEY (id);


--
-- Name: rematches rematches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematches
    ADD CONSTRAINT rematches_pkey PRIMARY KEY (game_key);


--
-- Name: remedies remedies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.remedies
    ADD CONSTRAINT remedies_pkey PRIMARY KEY (key);


--
-- Name: result_counts result_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.result_counts
    ADD CONSTRAINT result_counts_pkey PRIMARY KEY (club_key);


--
-- Name: rounds rounds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (club_key, number);


--
-- Name: signing_keys signing_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (key);


--
-- Name: subscriptions subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (token_id);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (key);


--
-- Name: voids voids_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.voids
    ADD CONSTRAINT voids_pkey PRIMARY KEY (game_key);


--
-- Name: webhooks webhooks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (player_id);


--
-- Name: club_games_by_club; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_games_by_club ON public.club_games USING btree (club_key, game_key);


--
-- Name: club_games_by_ending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_games_by_ending ON public.club_games USING btree (club_key, ended_at) WHERE (result IS NOT NULL);


--
-- Name: club_games_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_games_open ON public.club_games USING btree (club_key, game_key) WHERE (ended_at IS NULL);


--
-- Name: clubs_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX clubs_by_id ON public.clubs USING btree (id);


--
-- Name: clubs_by_idempotency; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX clubs_by_idempotency ON public.clubs USING btree (idempotency_digest);


--
-- Name: codes_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX codes_by_player ON public.codes USING btree (player_id);


--
-- Name: games_by_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_by_due_at ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: games_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX games_by_id ON public.games USING btree (id);


--
-- Name: games_by_idempotency; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX games_by_idempotency ON public.games USING btree (idempotency_digest) WHERE (idempotency_digest IS NOT NULL);


--
-- Name: games_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_listed ON public.games USING btree (key) WHERE listed;


--
-- Name: games_listed_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_listed_by_status ON public.games USING btree (status, key) WHERE listed;


--
-- Name: games_standard; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_standard ON public.games USING btree (key) WHERE (listed AND (ruleset = 'sevens/1'::text));


--
-- Name: games_standard_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_standard_by_status ON public.games USING btree (status, key) WHERE (listed AND (ruleset = 'sevens/1'::text));


--
-- Name: invitations_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_player ON public.invitations USING btree (player_id, from_stranger, at);


--
-- Name: members_by_ending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX members_by_ending ON public.members USING btree (player_id, status, ended_at, game_key) WHERE (status <> ALL (ARRAY['waiting'::text, 'playing'::text]));


--
-- Name: members_by_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX members_by_game ON public.members USING btree (game_key);


--
-- Name: members_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX members_by_status ON public.members USING btree (player_id, status, game_key);


--
-- Name: members_undated; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX members_undated ON public.members USING btree (game_key) WHERE ((ended_at = 0) AND (status = ANY (ARRAY['finished'::text, 'cancelled'::text])));


--
-- Name: memberships_by_club; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX memberships_by_club ON public.memberships USING btree (club_key, player_id);


--
-- Name: memberships_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memberships_by_player ON public.memberships USING btree (player_id, club_key);


--
-- Name: notices_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_by_age ON public.notices USING btree (written_at);


--
-- Name: notices_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_by_player ON public.notices USING btree (player_id, "position");


--
-- Name: notices_of_turns; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notices_of_turns ON public.notices USING btree (player_id, game_id, still_at) WHERE (still_at IS NOT NULL);


--
-- Name: outages_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outages_by_end ON public.outages USING btree (ended_at);


--
-- Name: outbox_by_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_due_at ON public.outbox USING btree (due_at);


--
-- Name: outbox_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_player ON public.outbox USING btree (player_id);


--
-- Name: push_outbox_by_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_outbox_by_due_at ON public.push_outbox USING btree (due_at);


--
-- Name: push_outbox_by_token; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_outbox_by_token ON public.push_outbox USING btree (token_id);


--
-- Name: remedies_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX remedies_by_subject ON public.remedies USING btree (subject, key);


--
-- Name: rounds_by_idempotency; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX rounds_by_idempotency ON public.rounds USING btree (idempotency_digest);


--
-- Name: signing_keys_by_public_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX signing_keys_by_public_key ON public.signing_keys USING btree (public_key);


--
-- Name: signing_keys_one_generated; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX signing_keys_one_generated ON public.signing_keys USING btree (is_generated);


--
-- Name: subscriptions_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX subscriptions_by_player ON public.subscriptions USING btree (player_id);


--
-- Name: tokens_by_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX tokens_by_digest ON public.tokens USING btree (digest);


--
-- Name: tokens_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id, key);


--
-- Name: deal_secrets deal_secrets_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER deal_secrets_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.deal_secrets FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: events events_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: absences absences_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: checkpoints checkpoints_club_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_club_key_fkey FOREIGN KEY (club_key) REFERENCES public.clubs(key);


--
-- Name: club_games club_games_club_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_games
    ADD CONSTRAINT club_games_club_key_fkey FOREIGN KEY (club_key) REFERENCES public.clubs(key);


--
-- Name: club_games club_games_game_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_games
    ADD CONSTRAINT club_games_game_key_fkey FOREIGN KEY (game_key) REFERENCES public.games(key);


--
-- Name: clubs clubs_organiser_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_organiser_fkey FOREIGN KEY (organiser) REFERENCES public.players(id);


--
-- Name: codes codes_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: deal_secrets deal_secrets_game_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deal_secrets
    ADD CONSTRAINT deal_secrets_game_key_fkey FOREIGN KEY (game_key) REFERENCES public.games(key);


--
-- Name: declines declines_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.declines
    ADD CONSTRAINT declines_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: events events_game_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_game_key_fkey FOREIGN KEY (game_key) REFERENCES public.games(key);


--
-- Name: feeds feeds_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: invitations invitations_game_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_game_key_fkey FOREIGN KEY (game_key) REFERENCES public.games(key);


--
-- Name: invitations invitations_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: members members_game_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_game_key_fkey FOREIGN KEY (game_key) REFERENCES public.games(key);


--
-- Name: members members_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: memberships memberships_club_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_club_key_fkey FOREIGN KEY (club_key) REFERENCES public.clubs(key);


--
-- Name: memberships memberships_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: notices notices_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: outbox outbox_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: plans plans_game_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_game_key_fkey FOREIGN KEY (game_key) REFERENCES public.games(key);


--
-- Name: plans plans_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: rematches rematches_game_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematches
    ADD CONSTRAINT rematches_game_key_fkey FOREIGN KEY (game_key) REFERENCES public.games(key);


--
-- Name: rematches rematches_successor_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematches
    ADD CONSTRAINT rematches_successor_key_fkey FOREIGN KEY (successor_key) REFERENCES public.games(key);


--
-- Name: result_counts result_counts_club_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.result_counts
    ADD CONSTRAINT result_counts_club_key_fkey FOREIGN KEY (club_key) REFERENCES public.clubs(key);


--
-- Name: rounds rounds_club_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_club_key_fkey FOREIGN KEY (club_key) REFERENCES public.clubs(key);


--
-- Name: subscriptions subscriptions_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: tokens tokens_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- Name: voids voids_game_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.voids
    ADD CONSTRAINT voids_game_key_fkey FOREIGN KEY (game_key) REFERENCES public.games(key);


--
-- Name: webhooks webhooks_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);


--
-- PostgreSQL database dump complete
--


