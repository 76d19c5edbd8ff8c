package design

// BriefFanout is the cluster's quotas. They are a brief's assumptions, not limits of Kafka.
type BriefFanout struct {
	MaxReplicas       Count `yaml:"max_replicas" says:"at most %s partition replicas"`
	MaxConnections    Count `yaml:"max_connections" says:"at most %s consumer connections"`
	MaxReadsPerSecond Bytes `yaml:"max_reads_per_second" says:"consumers read at most %s a second"`
}

// JobFanout describes a job that pushes each record to users, whose sockets are spread evenly over gateways.
type JobFanout struct {
	Users          Count    `yaml:"users" says:"%s users"`
	Online         Count    `yaml:"online" says:"%s online"`
	Gateways       Count    `yaml:"gateways" says:"%s gateways"`
	Recipients     Count    `yaml:"recipients" says:"%s online recipients a record"`
	TopAudience    Count    `yaml:"top_audience" says:"%s online in the largest audience"`
	TopRate        Rate     `yaml:"top_rate" says:"%s for the largest audience"`
	TimePerAddress Duration `yaml:"time_per_address" says:"%s to address a recipient or a gateway"`
	GatewayWrites  Rate     `yaml:"gateway_writes" says:"a gateway writes to sockets at %s"`
}

// JobNeedsFanout is what is asked of a job that pushes.
type JobNeedsFanout struct {
	ReachesSockets bool     `yaml:"reaches_sockets" says:"every online recipient is reached"`
	PushDelay      Duration `yaml:"push_delay" says:"pushed within %s"`
}

// TopicFanout says whether a Topic represents one topic, or one for each key or user.
type TopicFanout struct {
	OnePer OnePer `yaml:"one_per"`
}

// ConsumerFanout is how a consumer gets records to sockets.
type ConsumerFanout struct {
	Reach      Reach    `yaml:"reach"`
	FlushEvery Duration `yaml:"flush_every"` // a gateway gathers a socket's records for this long
}

// OnePer is what gets a topic of its own.
type OnePer string

// The values of one_per.
const (
	OnePerStream OnePer = "stream"
	OnePerKey    OnePer = "key"
	OnePerUser   OnePer = "user"
)

// Values lists the values of one_per.
func (OnePer) Values() []string { return toStrings(OnePerStream, OnePerKey, OnePerUser) }

// Reach is how a record gets to the gateway that holds a recipient's socket.
type Reach string

// The ways to reach a socket.
const (
	ReachSharedGroup  Reach = "shared_group"
	ReachPerUser      Reach = "per_user"
	ReachBroadcast    Reach = "broadcast"
	ReachRegistry     Reach = "registry"
	ReachSubscription Reach = "subscription"
)

// Values lists the ways to reach a socket.
func (Reach) Values() []string {
	return toStrings(ReachSharedGroup, ReachPerUser, ReachBroadcast, ReachRegistry, ReachSubscription)
}
